### What a card does. A message in lower case is a command to the players, which may stand alone or
### follow a condition. One that ends in -note is a whole sentence that comes after it.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Ways to move, as $way below

# en: forward
way-ahead = vorwärts

# en: backward
way-ahead-back = rückwärts

# en: forward or backward
way-either = vorwärts oder rückwärts

# en: in any direction
way-any = in eine beliebige Richtung

# en: to the left
way-left = nach links

# en: to the right
way-right = nach rechts

# en: north
way-north = nach Norden

# en: east
way-east = nach Osten

# en: south
way-south = nach Süden

# en: west
way-west = nach Westen

# en: with the arrow
way-arrow = in Pfeilrichtung

# en: against the arrow
way-arrow-back = gegen die Pfeilrichtung

# en: the way you were going
way-onward = in der bisherigen Richtung

# en: back the way you came
way-onward-back = gegen die bisherige Richtung

# en: toward { $place }
way-toward = auf { NOUN($place, case: "acc") } zu

# en: away from { $place }
way-toward-back = von { NOUN($place, case: "dat") } weg

# note: $gauge is a compass, such as the wind.
# en: with the { $gauge }
way-compass = mit { NOUN($gauge, case: "dat", with: "the") }

# en: against the { $gauge }
way-compass-back = gegen { NOUN($gauge, case: "acc", with: "the") }

## Moving. Those that end in -figure move another piece than the vehicle.

# en: move **{ $tiles ->
# en:     [one] 1 tile
# en:    *[other] { $tiles } tiles
# en: } { $way }**
move = bewegt euch **{ $tiles } { $tiles ->
        [one] Feld
       *[other] Felder
    } { $way }**

# en: move { $figure } **{ $tiles ->
# en:     [one] 1 tile
# en:    *[other] { $tiles } tiles
# en: } { $way }**
move-figure = bewegt { NOUN($figure, case: "acc") } **{ $tiles } { $tiles ->
        [one] Feld
       *[other] Felder
    } { $way }**

# en: move **{ $way }** as many tiles as the **{ $gauge }** shows
move-by-gauge = bewegt euch so viele Felder **{ $way }**, wie **{ NOUN($gauge, with: "the") }** anzeigt

# en: move { $figure } **{ $way }** as many tiles as the **{ $gauge }** shows
move-by-gauge-figure = bewegt { NOUN($figure, case: "acc") } so viele Felder **{ $way }**, wie **{ NOUN($gauge, with: "the") }** anzeigt

# en: **jump { $tiles ->
# en:     [one] 1 tile
# en:    *[other] { $tiles } tiles
# en: } { $way }**
jump = **springt { $tiles } { $tiles ->
        [one] Feld
       *[other] Felder
    } { $way }**

# en: make { $figure } **jump { $tiles ->
# en:     [one] 1 tile
# en:    *[other] { $tiles } tiles
# en: } { $way }**
jump-figure = lasst { NOUN($figure, case: "acc") } **{ $tiles } { $tiles ->
        [one] Feld
       *[other] Felder
    } { $way } springen**

# en: **jump { $way }** as many tiles as the **{ $gauge }** shows
jump-by-gauge = **springt** so viele Felder **{ $way }**, wie **{ NOUN($gauge, with: "the") }** anzeigt

# en: make { $figure } **jump { $way }** as many tiles as the **{ $gauge }** shows
jump-by-gauge-figure = lasst { NOUN($figure, case: "acc") } so viele Felder **{ $way } springen**, wie **{ NOUN($gauge, with: "the") }** anzeigt

# en: A jump enters only its last tile.
jump-note = Nur das letzte Feld wird betreten.

# en: It wraps round an edge{ $damage ->
# en:     [0] {""}
# en:    *[other] , for { $damage } damage
# en: }.
jump-wraps-note =
    Auch über den Rand{ $damage ->
        [0] {""}
       *[other] , für { $damage } Schaden
    }.

# note: What the gauge shows may be negative.
# en: Below 0, go backward.
below-zero = Unter 0 geht es rückwärts.

# en: Below 0, go the other way.
below-zero-aside = Unter 0 geht es in die Gegenrichtung.

# en: **stay** where you are
stay = **bleibt**, wo ihr seid

# en: leave { $figure } **where it is**
stay-figure = lasst { NOUN($figure, case: "acc") } **stehen**

# en: { $move }, at **any height**
any-height = { $move }, **egal wie hoch**

# en: { $move }, without turning
without-turning = { $move }, ohne euch zu drehen

# en: Keep your heading.
keep-heading = Dreht euch dabei nicht.

# en: move **{ $way } until stopped**
glide = bewegt euch **{ $way }, so weit es geht**

# en: move { $figure } **{ $way } until stopped**
glide-figure = bewegt { NOUN($figure, case: "acc") } **{ $way }, so weit es geht**

# en: Stop unharmed before the edge or an obstacle, or on { NOUN($collectible, with: "a") }.
glide-note = Haltet ohne Schaden vor dem Rand, vor einem Hindernis oder auf { NOUN($collectible, case: "dat", with: "a") }.

# en: Stop unharmed before the edge or an obstacle. Stop on { NOUN($collectible, with: "a") }, or before it if your heading is wrong.
glide-note-arrows = Haltet ohne Schaden vor dem Rand oder einem Hindernis. Haltet auf { NOUN($collectible, case: "dat", with: "a") }, falsch ausgerichtet davor.

# en: **slide 1 more tile** the way you were going
slide = **rutscht 1 Feld weiter**, in der bisherigen Richtung

# en: make { $figure } **slide 1 more tile**
slide-figure = lasst { NOUN($figure, case: "acc") } **1 Feld weiterrutschen**

# en: As an exception, the tile that you slide onto acts too.
slide-note = Ausnahmsweise wirkt auch das Feld, auf das ihr rutscht.

# en: **jump** to **{ $place }**
warp = **springt** auf **{ NOUN($place, case: "acc") }**

# en: **put** { $figure } on **{ $place }**
warp-figure = **setzt** { NOUN($figure, case: "acc") } auf **{ NOUN($place, case: "acc") }**

# en: **put the { $vehicle } back** as it stood when the round began
rewind-round = **setzt { NOUN($vehicle, case: "acc", with: "the") } zurück** auf Feld und Ausrichtung vom Rundenbeginn

# en: **put the { $vehicle } back** as it stood before the latest vehicle card
rewind-instruction = **setzt { NOUN($vehicle, case: "acc", with: "the") } zurück** auf Feld und Ausrichtung vor der letzten Fahrzeugkarte

# en: Nothing else is undone.
rewind-note = Alles andere bleibt.

## Turning. $side is one of the first three, and $angle one of the next five.

# en: left
side-left = nach links

# en: right
side-right = nach rechts

# en: left or right
side-either = nach links oder rechts

# en: **{ $degrees }° { $side }**
angle = **{ $degrees }° { $side }**

# en: **{ $degrees }° { $side }**, or not at all
angle-or-none = **{ $degrees }° { $side }** (oder gar nicht)

# en: **up to { $degrees }° { $side }**
angle-up-to = **bis zu { $degrees }° { $side }**

# en: **up to { $left }° left**, or **up to { $right }° right**
angle-uneven = **bis zu { $left }° nach links** oder **bis zu { $right }° nach rechts**

# en: **{ $least }° to { $most }° { $side }**
angle-between = **{ $least }° bis { $most }° { $side }**

# en: turn { $angle }
turn = dreht euch { $angle }

# en: turn { $figure } { $angle }
turn-figure = dreht { NOUN($figure, case: "acc") } { $angle }

# en: **turn around**
turn-around = **wendet** um 180°

# en: **turn** { $figure } **around**
turn-around-figure = **wendet** { NOUN($figure, case: "acc") } um 180°

# en: **turn around**, give or take { $degrees }°
turn-about = **wendet** um 180°, plus oder minus bis zu { $degrees }°

# en: **turn** { $figure } **around**, give or take { $degrees }°
turn-about-figure = **wendet** { NOUN($figure, case: "acc") } um 180°, plus oder minus bis zu { $degrees }°

# en: turn to **any heading**
turn-any = dreht euch in eine **beliebige Richtung**

# en: turn { $figure } to **any heading**
turn-any-figure = dreht { NOUN($figure, case: "acc") } in eine **beliebige Richtung**

# en: **keep** your heading
stay-facing = **behaltet** eure Ausrichtung

# en: **don't turn** { $figure }
stay-facing-figure = **dreht** { NOUN($figure, case: "acc") } **nicht**

# note: On rails.
# en: turn to the **next exit** on the { $side }
turn-next-exit = dreht euch { $side } zur **nächsten Ausfahrt**

# note: On rails.
# en: turn to **any exit**
turn-any-exit = dreht euch zu einer **beliebigen Ausfahrt**

## Gauges. A scale has two ends, a dial starts over, and a compass points a way.

# en: **raise the { $gauge }** by { $steps }
shift-scale-up = **erhöht { NOUN($gauge, case: "acc", with: "the") }** um { $steps }

# en: **lower the { $gauge }** by { $steps }
shift-scale-down = **senkt { NOUN($gauge, case: "acc", with: "the") }** um { $steps }

# en: **raise or lower the { $gauge }** by { $steps }
shift-scale-either = **erhöht oder senkt { NOUN($gauge, case: "acc", with: "the") }** um { $steps }

# en: **turn the { $gauge }** { $degrees }° clockwise
shift-compass-up = **dreht { NOUN($gauge, case: "acc", with: "the") }** { $degrees }° im Uhrzeigersinn

# en: **turn the { $gauge }** { $degrees }° counterclockwise
shift-compass-down = **dreht { NOUN($gauge, case: "acc", with: "the") }** { $degrees }° gegen den Uhrzeigersinn

# en: **turn the { $gauge }** { $degrees }° either way
shift-compass-either = **dreht { NOUN($gauge, case: "acc", with: "the") }** { $degrees }° nach links oder rechts

# en: **move the { $gauge }** { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: } on
shift-dial-up = **stellt { NOUN($gauge, case: "acc", with: "the") }** um { $steps } weiter

# en: **move the { $gauge }** { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: } back
shift-dial-down = **stellt { NOUN($gauge, case: "acc", with: "the") }** um { $steps } zurück

# en: **move the { $gauge }** { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: } either way
shift-dial-either = **stellt { NOUN($gauge, case: "acc", with: "the") }** um { $steps } weiter oder zurück

# note: A dial with two positions.
# en: **flip the { $gauge }**
shift-flip = **stellt { NOUN($gauge, case: "acc", with: "the") } um**

# en: set the **{ $gauge } to { $value }**
set = stellt **{ NOUN($gauge, case: "acc", with: "the") } auf { $value }**

# en: set the **{ $gauge }** to **any value**
set-any = stellt **{ NOUN($gauge, case: "acc", with: "the") }** auf einen **beliebigen Wert**

# en: point the **{ $gauge }** in **any direction**
set-any-compass = dreht **{ NOUN($gauge, case: "acc", with: "the") }** in eine **beliebige Richtung**

# en: set the **{ $gauge } at random**
set-random = stellt **{ NOUN($gauge, case: "acc", with: "the") }** auf einen **zufälligen Wert**

# en: point the **{ $gauge }** in a **random direction**
set-random-compass = dreht **{ NOUN($gauge, case: "acc", with: "the") }** in eine **zufällige Richtung**

## Health, and the game's end

# en: take **{ $amount } damage**
damage = nehmt **{ $amount } Schaden**

# en: **repair { $amount }** damage
repair = **repariert { $amount }** Schaden

# en: **you win**
win = **ihr gewinnt**

# en: **you lose**
lose = **ihr verliert**

## The map

# en: you may **rotate the tile ahead**, if it is unoccupied
rotate-ahead = ihr dürft **das Plättchen direkt voraus drehen**, falls es frei ist

# en: you may **rotate 1 unoccupied tile** next to the { $mover }
rotate-near = ihr dürft **1 freies Plättchen** neben { NOUN($mover, case: "dat", with: "the") } **drehen**

# en: you may **rotate any unoccupied tile**
rotate-any = ihr dürft **ein beliebiges freies Plättchen drehen**

# en: you may **swap 2 tiles** next to the { $mover }
swap-tiles-near = ihr dürft **2 Plättchen** neben { NOUN($mover, case: "dat", with: "the") } **tauschen**

# en: you may **swap 2 of the 8 tiles** around the { $mover }
swap-tiles-around = ihr dürft **2 der 8 Plättchen** um { NOUN($mover, case: "acc", with: "the") } **tauschen**

# en: you may **swap any 2 tiles**
swap-tiles-any = ihr dürft **2 beliebige Plättchen tauschen**

# en: Neither may be { NOUN($collectible, with: "a") }, or have a piece on it.
swap-tiles-note = Keines darf { NOUN($collectible, with: "a") } oder besetzt sein.

# en: **remove { $place }** from the map
collapse = **entfernt { NOUN($place, case: "acc") }** vom Spielplan

# en: It leaves a hole.
collapse-note = Dort bleibt ein Loch.

# en: **replace { $place }** from the tile deck
clear = **ersetzt { NOUN($place, case: "acc") }** durch ein Plättchen aus dem Vorrat

# en: **lay a tile** from the chart pile on each empty place **next to the { $mover }**, clockwise from north
chart-near = **legt ein Plättchen** vom Entdeckungsstapel auf jede leere Stelle **neben { NOUN($mover, case: "dat", with: "the") }** (im Uhrzeigersinn ab Norden)

# en: **lay a tile** from the chart pile on each empty place **straight ahead**, nearest first
chart-line = **legt ein Plättchen** vom Entdeckungsstapel auf jede leere Stelle **geradeaus** (die nächste zuerst)

# en: Each tile's top points away from the { $mover }.
chart-note = Die Oberkante zeigt jeweils { NOUN($mover, case: "dat", with: "from") } weg.

# en: { $steps ->
# en:     [0] **take the { $collectible }** that the { $mover } is on
# en:     [one] **take 1 { $collectible }** within 1 step
# en:    *[other] **take 1 { $collectible }** within { $steps } steps
# en: }
collect =
    { $steps ->
        [0] **sammelt { NOUN($collectible, case: "acc", with: "the") }** unter { NOUN($mover, case: "dat", with: "the") } **ein**
        [one] **sammelt { NOUN($collectible, case: "acc", with: "a") }** im Umkreis von 1 Schritt **ein**
       *[other] **sammelt { NOUN($collectible, case: "acc", with: "a") }** im Umkreis von { $steps } Schritten **ein**
    }

# note: $figure has its article.
# en: **put { $figure }** on { $place }
place = **setzt { NOUN($figure, case: "acc") }** auf { NOUN($place, case: "acc") }

# note: $figure has its article.
# en: **take { $figure }** off the map
remove = **entfernt { NOUN($figure, case: "acc") }** vom Spielplan

# note: $figure has none.
# en: **take off every { $figure }** that is on { $place }
remove-every = **entfernt { NOUN($figure, case: "acc", with: "each") }** auf { NOUN($place, case: "dat") }

## The row

# en: **cancel** { $card }
cancel = **streicht** { $card }

# en: make { $card } happen **twice**
double = lasst { $card } **zweimal** wirken

# en: make { $card } do the **opposite**
invert = verkehrt { $card } ins **Gegenteil**

# en: Swap forward and back, left and right, more and less.
invert-note = Vertauscht vor und zurück, links und rechts, mehr und weniger.

# en: **swap 2 instructions** that are still waiting
swap-any = **tauscht 2 wartende Befehle**

# en: **swap 2 waiting instructions** that lie side by side
swap-neighbours = **tauscht 2 benachbarte wartende Befehle**

# en: **reverse the order** of the waiting instructions
reorder-reverse = **kehrt die Reihenfolge** der wartenden Befehle **um**

# en: send the **next** instruction to the **back** of the line
reorder-first-to-last = schickt den **nächsten** Befehl ans **Ende** der Reihe

# en: bring the **last** waiting instruction to the **front**
reorder-last-to-first = holt den **letzten** wartenden Befehl nach **vorn**

# en: **turn up { $cards ->
# en:     [one] 1 face-down card
# en:    *[other] { $cards } face-down cards
# en: }** in the row
reveal = **deckt { $cards } verdeckte { $cards ->
        [one] Karte
       *[other] Karten
    }** der Reihe **auf**

# en: **repeat** this round's **previous** vehicle card
repeat-previous = **wiederholt** die **vorige** Fahrzeugkarte dieser Runde

# en: **repeat** this round's **first** vehicle card
repeat-first = **wiederholt** die **erste** Fahrzeugkarte dieser Runde

# en: carry out the **top card of the draw pile**
extra-pile = führt die **oberste Karte des Nachziehstapels** aus

# en: use this as **any other vehicle card** in the game
wildcard = nutzt diese Karte als **beliebige andere Fahrzeugkarte** des Spiels

# en: carry out **any vehicle card** in the game
wildcard-elsewhere = führt eine **beliebige Fahrzeugkarte** des Spiels aus

# en: **end the round**
end-round = **beendet die Runde**

# en: Waiting instructions are not carried out.
end-round-note = Wartende Befehle verfallen.

# en: **add or remove 1 slot** at the end of the row, for good ({ $least } to { $most } in all)
speedup-either = **verlängert oder kürzt** die Reihe am Ende dauerhaft um **1 Platz** (auf { $least } bis { $most })

# en: **add 1 slot** at the end of the row, for good ({ $most } at most)
speedup-add = **verlängert** die Reihe am Ende dauerhaft um **1 Platz** (auf höchstens { $most })

# en: **remove 1 slot** at the end of the row, for good (keep at least { $least })
speedup-remove = **kürzt** die Reihe am Ende dauerhaft um **1 Platz** (auf mindestens { $least })

# en: Whoever played this fills a new slot.
speedup-note = Wer die Karte legte, füllt einen neuen Platz.

## Hands. $who is one of the first two. Those that end in -you speak to one player.

# en: whoever played this
who-played = wer dies gespielt hat,

# en: the start player
who-starts = der Startspieler

# en: { $who } **replaces** { $card } with a card from their hand, and draws
replace = { $who } **ersetzt** { $card } durch eine Handkarte und zieht nach

# en: **replace** { $card } with a card from your hand, and draw
replace-you = **ersetze** { $card } durch eine deiner Handkarten und zieh nach

# en: { $who } carries out **1 extra card** from their hand, and draws
extra-hand = { $who } führt **1 zusätzliche Handkarte** aus und zieht nach

# en: carry out **1 extra card** from your hand, and draw
extra-hand-you = führe **1 zusätzliche Handkarte** aus und zieh nach

# en: { $who } **shows their hand**, in silence
show-hand = { $who } **zeigt** schweigend **seine Handkarten**

# en: **show your hand**, in silence
show-hand-you = **zeige** schweigend **deine Handkarten**

# en: { $who } **discards their hand** and draws a new one
redraw = { $who } **wirft seine Handkarten ab** und zieht neue

# en: **discard your hand** and draw a new one
redraw-you = **wirf deine Handkarten ab** und zieh neue

# en: **discard all hands** and draw new ones
redraw-all = **werft alle Handkarten ab** und zieht neue

# en: **show all hands**, in silence
show-hands = **zeigt** schweigend **alle Handkarten**

# en: **talk freely**, even about your hands, until you agree to go on
discuss = **redet frei**, auch über eure Karten, bis alle weiterspielen wollen

# en: **draw { $cards ->
# en:     [one] 1 card
# en:    *[other] { $cards } cards
# en: } each**, past the hand limit
draw = **zieht je { $cards } { $cards ->
        [one] Karte
       *[other] Karten
    }**, auch über das Handlimit

## Other decks. $deck is the name of one.

# en: **replace the GPS card** with a new one
gps-redraw = **ersetzt die GPS-Karte** durch eine neue

# en: **ignore the bad squares** of this round's GPS card
gps-no-penalty = **ignoriert die schlechten Felder** der GPS-Karte dieser Runde

# en: count a **good GPS square** as visited this round
gps-bonus = wertet in dieser Runde ein **gutes GPS-Feld** als besucht

# en: discard **{ $cards ->
# en:     [one] 1 time card
# en:    *[other] { $cards } time cards
# en: }**
time-discard = werft **{ $cards } { $cards ->
        [one] Zeitkarte
       *[other] Zeitkarten
    }** ab

# en: **regain { $cards ->
# en:     [one] 1 time card
# en:    *[other] { $cards } time cards
# en: }**
time-regain = **holt { $cards } { $cards ->
        [one] Zeitkarte
       *[other] Zeitkarten
    } zurück**

# en: **turn up { NOUN($deck, with: "a") } card**
flip = **deckt eine { $deck }-Karte auf**

# en: **discard** your oldest **{ $deck } card**
discard = **werft** eure älteste **{ $deck }-Karte ab**

# en: **discard this card**
discard-this = **werft diese Karte ab**
