### Nouns that other messages take. Each is told the $case and the $number that is asked of it.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Kinds of place, without an article

# en: starting tile
thing-start = Startfeld
    .gender = n

# en: edge tile
thing-edge = Randfeld
    .gender = n

# en: hole
thing-hole = Loch
    .gender = n

# note: $name is a tile's name.
# en: { $name } tile
thing-tile = Feld „{ $name }“
    .gender = n

## Places. $thing is a kind of place or a figure, and $mover the vehicle or a figure.

# en: the { $thing }
place-the = { NOUN($thing, $case, with: "the") }

# en: { NOUN($thing, with: "a") }
place-a = { NOUN($thing, $case, with: "a") }

# note: The players choose one.
# en: any { $thing }
place-any = { NOUN($thing, $case, with: "any") }

# en: the nearest { $thing }
place-nearest = { NOUN($thing, $case, with: "nearest") }

# en: the tile under { $piece }
place-under = { the-field } unter { NOUN($piece, case: "dat") }

# en: { $place } within { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: }
place-within =
    { NOUN($place, $case) } im Umkreis von { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritten
    }

# en: this tile
place-this =
    { $case ->
        [dat] diesem
       *[nom] dieses
    } Feld

# note: On a tile of which there are two.
# en: the other { $name }
place-other =
    { $case ->
        [dat] dem anderen
       *[nom] das andere
    } Feld „{ $name }“

# note: On a tile of which there are several.
# en: the next { $name }
place-next =
    { $case ->
        [dat] dem nächsten
       *[nom] das nächste
    } Feld „{ $name }“

# en: any tile
place-anywhere = { any-field }

# en: the tile that the { $mover } is on
place-here = { the-field } unter { NOUN($mover, case: "dat", with: "the") }

# en: the tile ahead
place-ahead = { the-field } direkt voraus

# note: One of the four beside it.
# en: a tile next to the { $mover }
place-near = { a-field } neben { NOUN($mover, case: "dat", with: "the") }

# en: one of the 8 tiles around the { $mover }
place-around =
    { $case ->
        [dat] einem
       *[nom] eines
    } der 8 Felder um { NOUN($mover, case: "acc", with: "the") }

# en: any tile straight ahead
place-line = { a-field } in gerader Linie voraus

# en: any tile straight to the left or right
place-flanks = { a-field } in gerader Linie links oder rechts

# en: the first special tile straight ahead
place-first-in-line =
    { $case ->
        [dat] dem ersten
       *[nom] das erste
    } Sonderfeld in gerader Linie voraus

# en: the opposite tile
place-mirror =
    { $case ->
        [dat] dem gegenüberliegenden
       *[nom] das gegenüberliegende
    } Feld

# en: The opposite tile lies across the map's middle, just as far from it.
place-mirror-note = Es liegt jenseits der Spielplanmitte, genauso weit von ihr entfernt.

# en: the tile next to the { $mover } that differs most in height (the first, clockwise from north)
place-steepest = { the-field } neben { NOUN($mover, case: "dat", with: "the") } mit dem größten Höhenunterschied (das erste im Uhrzeigersinn ab Norden)

# en: the next copy of the tile that the { $mover } is on
place-twin =
    { $case ->
        [dat] dem nächsten
       *[nom] das nächste
    } Feld derselben Art wie unter { NOUN($mover, case: "dat", with: "the") }

# en: the tile where the round began
place-began =
    { $case ->
        [dat] dem
       *[nom] das
    } Ausgangsfeld dieser Runde

# en: the tile where the latest vehicle card began
place-before =
    { $case ->
        [dat] dem
       *[nom] das
    } Ausgangsfeld der letzten Fahrzeugkarte

# note: Without an article.
# en: chosen figure
figure-picked =
    { $case ->
        [dat] gewählten
       *[nom] gewählte
    } Figur
    .gender = f

# en: each { $thing }
figure-each = { NOUN($thing, $case, with: "each") }

## Cards, without an article. English asks for a short $number where a verb follows.

# en: { $number ->
# en:     [one] card that **moves**
# en:     [one-short] **moving** card
# en:     [short] **moving** cards
# en:    *[other] cards that **move**
# en: }
cards-moving = **Bewegungs{ card-ending }**

# en: { $number ->
# en:     [one] card that **turns**
# en:     [one-short] **turning** card
# en:     [short] **turning** cards
# en:    *[other] cards that **turn**
# en: }
cards-turning = **Dreh{ card-ending }**

# en: { $number ->
# en:     [one] card that **changes a gauge**
# en:     [one-short] **gauge-changing** card
# en:     [short] **gauge-changing** cards
# en:    *[other] cards that **change a gauge**
# en: }
cards-gauge =
    { $number ->
        [one] Karte, die **eine Anzeige ändert**,
       *[other] Karten, die **eine Anzeige ändern**,
    }

# en: { $number ->
# en:     [one] card that **changes the { $gauge }**
# en:     [one-short] **{ $gauge }-changing** card
# en:     [short] **{ $gauge }-changing** cards
# en:    *[other] cards that **change the { $gauge }**
# en: }
cards-one-gauge =
    { $number ->
        [one] Karte, die **{ NOUN($gauge, case: "acc", with: "the") } ändert**,
       *[other] Karten, die **{ NOUN($gauge, case: "acc", with: "the") } ändern**,
    }

# en: { $number ->
# en:     [one] card that **lets you talk**
# en:     [one-short] **talking** card
# en:     [short] **talking** cards
# en:    *[other] cards that **let you talk**
# en: }
cards-talking =
    { $number ->
        [one] Karte, die **Reden erlaubt**,
       *[other] Karten, die **Reden erlauben**,
    }

# en: { $number ->
# en:     [one] **{ $name }** card
# en:     [one-short] **{ $name }** card
# en:    *[other] **{ $name }** cards
# en: }
cards-named =
    { $number ->
        [one] **„{ $name }“**-Karte
       *[other] **„{ $name }“**-Karten
    }

## Cards in the row that have not been carried out yet

# en: the **next** instruction
waiting-next = den **nächsten** Befehl

# en: the **last** waiting instruction
waiting-last = den **letzten** wartenden Befehl

# en: **any** waiting instruction
waiting-any = einen **beliebigen** wartenden Befehl

## Slots of the row: a single one, any one of several, and all of them

# en: **slot { $slot }**
slot-number = **Platz { $slot }**

# en: the **first slot**
slot-first = { the-slot } **ersten Platz**

# en: the **last slot**
slot-last = { the-slot } **letzten Platz**

# en: the **middle slot**
slot-middle = { the-slot } **mittleren Platz**

# en: the **first or last slot**
slots-one-ends = { the-slot } **ersten oder letzten Platz**

# en: an **odd slot**
slots-one-odd = { a-slot } **ungeraden Platz**

# en: an **even slot**
slots-one-even = { a-slot } **geraden Platz**

# en: **any slot**
slots-one-all = { a-slot } **beliebigen Platz**

# en: the **first and last slots**
slots-all-ends = den **ersten und letzten Platz**

# en: the **odd slots**
slots-all-odd = die **ungeraden Plätze**

# en: the **even slots**
slots-all-even = die **geraden Plätze**

# en: **every slot**
slots-all-all = **jeden Platz**
