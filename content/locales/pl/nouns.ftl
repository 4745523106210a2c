### Nouns that other messages take. Each is told the $case and the $number that is asked of it.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Kinds of place, without an article

# en: starting tile
thing-start = { word-tile } startow{ ending-m }
    .gender = m

# en: edge tile
thing-edge = { word-tile } brzegow{ ending-m }
    .gender = m

# en: hole
thing-hole =
    { $case ->
        [gen] dziury
        [acc] dziurę
        [ins] dziurą
        [loc] dziurze
       *[nom] dziura
    }
    .gender = f

# note: $name is a tile's name.
# en: { $name } tile
thing-tile = { word-tile } „{ $name }”
    .gender = m

## Places. $thing is a kind of place or a figure, and $mover the vehicle or a figure.

# en: the { $thing }
place-the = { NOUN($thing, $case) }

# en: { NOUN($thing, with: "a") }
place-a = { NOUN($thing, $case) }

# note: The players choose one.
# en: any { $thing }
place-any = { NOUN($thing, $case, with: "any") }

# en: the nearest { $thing }
place-nearest = { NOUN($thing, $case, with: "nearest") }

# en: the tile under { $piece }
place-under = { word-tile } pod { NOUN($piece, case: "ins") }

# en: { $place } within { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: }
place-within =
    { NOUN($place, $case) } w zasięgu { $steps } { $steps ->
        [one] kroku
       *[other] kroków
    }

# en: this tile
place-this =
    { $case ->
        [gen] tego
        [ins] tym
        [loc] tym
       *[nom] ten
    } { word-tile }

# note: On a tile of which there are two.
# en: the other { $name }
place-other =
    { $case ->
        [gen] drugiego
        [ins] drugim
        [loc] drugim
       *[nom] drugi
    } { word-tile } „{ $name }”

# note: On a tile of which there are several.
# en: the next { $name }
place-next = następn{ ending-m } { word-tile } „{ $name }”

# en: any tile
place-anywhere = dowoln{ ending-m } { word-tile }

# en: the tile that the { $mover } is on
place-here = { word-tile } pod { NOUN($mover, case: "ins") }

# en: the tile ahead
place-ahead = { word-tile } z przodu

# note: One of the four beside it.
# en: a tile next to the { $mover }
place-near = { word-tile } obok { NOUN($mover, case: "gen") }

# en: one of the 8 tiles around the { $mover }
place-around =
    { $case ->
        [gen] jednego
        [ins] jednym
        [loc] jednym
       *[nom] jeden
    } z 8 kafelków wokół { NOUN($mover, case: "gen") }

# en: any tile straight ahead
place-line = dowoln{ ending-m } { word-tile } na wprost

# en: any tile straight to the left or right
place-flanks = dowoln{ ending-m } { word-tile } w linii prostej po lewej lub prawej

# en: the first special tile straight ahead
place-first-in-line = pierwsz{ ending-m } { word-tile } specjaln{ ending-m } na wprost

# en: the opposite tile
place-mirror = przeciwległ{ ending-m } { word-tile }

# en: The opposite tile lies across the map's middle, just as far from it.
place-mirror-note = Leży on po drugiej stronie środka mapy, tak samo daleko od niego.

# en: the tile next to the { $mover } that differs most in height (the first, clockwise from north)
place-steepest = { word-tile } obok { NOUN($mover, case: "gen") } o największej różnicy wysokości (pierwszy od północy, zgodnie z ruchem wskazówek zegara)

# en: the next copy of the tile that the { $mover } is on
place-twin = następn{ ending-m } { word-tile } tego rodzaju co pod { NOUN($mover, case: "ins") }

# en: the tile where the round began
place-began = { word-tile } zajmowan{ ending-m } na początku rundy

# en: the tile where the latest vehicle card began
place-before = { word-tile } zajmowan{ ending-m } przed ostatnią kartą pojazdu

# note: Without an article.
# en: chosen figure
figure-picked =
    { $case ->
        [gen] wybranej figurki
        [acc] wybraną figurkę
        [ins] wybraną figurką
        [loc] wybranej figurce
       *[nom] wybrana figurka
    }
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
cards-moving = { word-card } **ruchu**

# en: { $number ->
# en:     [one] card that **turns**
# en:     [one-short] **turning** card
# en:     [short] **turning** cards
# en:    *[other] cards that **turn**
# en: }
cards-turning = { word-card } **obrotu**

# en: { $number ->
# en:     [one] card that **changes a gauge**
# en:     [one-short] **gauge-changing** card
# en:     [short] **gauge-changing** cards
# en:    *[other] cards that **change a gauge**
# en: }
cards-gauge = { word-card } **zmiany wskaźnika**

# en: { $number ->
# en:     [one] card that **changes the { $gauge }**
# en:     [one-short] **{ $gauge }-changing** card
# en:     [short] **{ $gauge }-changing** cards
# en:    *[other] cards that **change the { $gauge }**
# en: }
cards-one-gauge = { word-card } **zmiany { NOUN($gauge, case: "gen") }**

# en: { $number ->
# en:     [one] card that **lets you talk**
# en:     [one-short] **talking** card
# en:     [short] **talking** cards
# en:    *[other] cards that **let you talk**
# en: }
cards-talking = { word-card } **rozmowy**

# en: { $number ->
# en:     [one] **{ $name }** card
# en:     [one-short] **{ $name }** card
# en:    *[other] **{ $name }** cards
# en: }
cards-named = { word-card } **{ $name }**

## Cards in the row that have not been carried out yet

# en: the **next** instruction
waiting-next =
    { $case ->
        [gen] **następnego** polecenia
       *[nom] **następne** polecenie
    }

# en: the **last** waiting instruction
waiting-last =
    { $case ->
        [gen] **ostatniego** oczekującego polecenia
       *[nom] **ostatnie** oczekujące polecenie
    }

# en: **any** waiting instruction
waiting-any =
    { $case ->
        [gen] **dowolnego** oczekującego polecenia
       *[nom] **dowolne** oczekujące polecenie
    }

## Slots of the row: a single one, any one of several, and all of them

# en: **slot { $slot }**
slot-number = **{ $case ->
        [loc] miejscu
       *[nom] miejsce
    } { $slot }**

# en: the **first slot**
slot-first = **{ $case ->
        [loc] pierwszym miejscu
       *[nom] pierwsze miejsce
    }**

# en: the **last slot**
slot-last = **{ $case ->
        [loc] ostatnim miejscu
       *[nom] ostatnie miejsce
    }**

# en: the **middle slot**
slot-middle = **{ $case ->
        [loc] środkowym miejscu
       *[nom] środkowe miejsce
    }**

# en: the **first or last slot**
slots-one-ends = **{ $case ->
        [loc] pierwszym lub ostatnim miejscu
       *[nom] pierwsze lub ostatnie miejsce
    }**

# en: an **odd slot**
slots-one-odd = **{ $case ->
        [loc] nieparzystym miejscu
       *[nom] nieparzyste miejsce
    }**

# en: an **even slot**
slots-one-even = **{ $case ->
        [loc] parzystym miejscu
       *[nom] parzyste miejsce
    }**

# en: **any slot**
slots-one-all = **{ $case ->
        [loc] dowolnym miejscu
       *[nom] dowolne miejsce
    }**

# en: the **first and last slots**
slots-all-ends = **{ $case ->
        [loc] pierwszym i ostatnim miejscu
       *[nom] pierwsze i ostatnie miejsce
    }**

# en: the **odd slots**
slots-all-odd = **{ $case ->
        [loc] nieparzystych miejscach
       *[nom] nieparzyste miejsca
    }**

# en: the **even slots**
slots-all-even = **{ $case ->
        [loc] parzystych miejscach
       *[nom] parzyste miejsca
    }**

# en: **every slot**
slots-all-all = **{ $case ->
        [loc] każdym miejscu
       *[nom] każde miejsce
    }**
