### What can follow "if", "unless" and "as long as". $mover is the vehicle or a figure.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

# en: it is not so that { $condition }
not = nicht zutrifft, dass { $condition }

# note: The $round below. It is empty where the sentence has named the round already.
# en: this round
so-far = in dieser Runde

## Counts. -none is 0, and -some is 1 or more. Otherwise $amount says how many, and ends in $count.

# en: the { $vehicle } has **not moved** { $round }
count-moves-none = sich { NOUN($vehicle, with: "the") } { $round } **nicht bewegt** hat

# en: the { $vehicle } has **moved** { $round }
count-moves-some = sich { NOUN($vehicle, with: "the") } { $round } **bewegt** hat

# en: the { $vehicle } has moved **{ $amount } { $count ->
# en:     [one] tile
# en:    *[other] tiles
# en: }** { $round }
count-moves = sich { NOUN($vehicle, with: "the") } { $round } **{ $amount } { $count ->
        [one] Feld
       *[other] Felder
    }** bewegt hat

# en: the { $vehicle } has **not turned** { $round }
count-turns-none = sich { NOUN($vehicle, with: "the") } { $round } **nicht gedreht** hat

# en: the { $vehicle } has **turned** { $round }
count-turns-some = sich { NOUN($vehicle, with: "the") } { $round } **gedreht** hat

# note: $span is exactly, at-most, at-least or between.
# en: the { $vehicle } has turned **{ $count ->
# en:     [1] { $span ->
# en:         [exactly] exactly once
# en:        *[other] at most once
# en:     }
# en:    *[other] { $amount } times
# en: }** { $round }
count-turns = sich { NOUN($vehicle, with: "the") } { $round } **{ $amount } Mal** gedreht hat

# en: you have taken **no damage** { $round }
count-damage-none = ihr { $round } **keinen Schaden** genommen habt

# en: you have taken **any damage** { $round }
count-damage-some = ihr { $round } **Schaden** genommen habt

# en: you have taken **{ $amount } damage** { $round }
count-damage = ihr { $round } **{ $amount } Schaden** genommen habt

# en: you have taken **no { $collectible }** { $round }
count-collectibles-none = ihr { $round } **{ NOUN($collectible, case: "acc", with: "no") }** eingesammelt habt

# en: you have taken **{ NOUN($collectible, with: "a") }** { $round }
count-collectibles-some = ihr { $round } **{ NOUN($collectible, case: "acc", with: "a") }** eingesammelt habt

# en: you have taken **{ $amount } { $count ->
# en:     [one] { $collectible }
# en:    *[other] { $collectibles }
# en: }** { $round }
count-collectibles = ihr { $round } **{ $amount } { $count ->
        [one] { NOUN($collectible, case: "acc") }
       *[other] { $collectibles }
    }** eingesammelt habt

# en: you have **no { $collectible }** yet
count-collected-none = ihr noch **{ NOUN($collectible, case: "acc", with: "no") }** habt

# en: you have **{ NOUN($collectible, with: "a") }** already
count-collected-some = ihr schon **{ NOUN($collectible, case: "acc", with: "a") }** habt

# en: you have **{ $amount } { $count ->
# en:     [one] { $collectible }
# en:    *[other] { $collectibles }
# en: }** in all
count-collected = ihr insgesamt **{ $amount } { $count ->
        [one] { NOUN($collectible, case: "acc") }
       *[other] { $collectibles }
    }** habt

# en: you have **no health** left
count-health-none = ihr **kein Leben** mehr habt

# en: you have **any health** left
count-health-some = ihr noch **Leben** habt

# en: you have **{ $amount } health** left
count-health = ihr noch **{ $amount } Leben** habt

# en: it is **round { $round }**
round-is = **Runde { $round }** läuft

# en: it is **round { $round } or later**
round-from = **Runde { $round } oder eine spätere** läuft

# en: it is **round { $round } or earlier**
round-until = **Runde { $round } oder eine frühere** läuft

# en: it is one of **rounds { $first } to { $round }**
round-between = eine der **Runden { $first } bis { $round }** läuft

# en: you hold **no { $deck } card**
holding-none = ihr **keine { $deck }-Karte** habt

# en: you hold **{ NOUN($deck, with: "a") } card**
holding-some = ihr **eine { $deck }-Karte** habt

# en: you hold **{ $amount } { $deck } { $count ->
# en:     [one] card
# en:    *[other] cards
# en: }**
holding = ihr **{ $amount } { $deck }-{ $count ->
        [one] Karte
       *[other] Karten
    }** habt

# en: you have delivered **no { $deck } card**
delivered-none = ihr **keine { $deck }-Karte** abgeliefert habt

# en: you have delivered **{ NOUN($deck, with: "a") } card**
delivered-some = ihr **eine { $deck }-Karte** abgeliefert habt

# en: you have delivered **{ $amount } { $deck } { $count ->
# en:     [one] card
# en:    *[other] cards
# en: }**
delivered = ihr **{ $amount } { $deck }-{ $count ->
        [one] Karte
       *[other] Karten
    }** abgeliefert habt

# en: no { NOUN($cards, number: "one-short") } has been turned up { $round }
played-none = { $round } keine { NOUN($cards, number: "one") } aufgedeckt wurde

# en: any { NOUN($cards, number: "one-short") } has been turned up { $round }
played-some = { $round } eine { NOUN($cards, number: "one") } aufgedeckt wurde

# en: **{ $amount }** { $count ->
# en:     [one] { NOUN($cards, number: "one-short") } has
# en:    *[other] { NOUN($cards, number: "short") } have
# en: } been turned up { $round }
played = { $round } **{ $amount }** { $count ->
        [one] { NOUN($cards, number: "one") } aufgedeckt wurde
       *[other] { $cards } aufgedeckt wurden
    }

# en: **no { $collectible }** is on the map
on-map-collectible-none = **{ NOUN($collectible, with: "no") }** auf dem Spielplan liegt

# en: **{ NOUN($collectible, with: "a") }** is on the map
on-map-collectible-some = **{ NOUN($collectible, with: "a") }** auf dem Spielplan liegt

# en: the map has **{ $amount } { $count ->
# en:     [one] { $collectible }
# en:    *[other] { $collectibles }
# en: }**
on-map-collectible = **{ $amount } { $count ->
        [one] { $collectible }** auf dem Spielplan liegt
       *[other] { $collectibles }** auf dem Spielplan liegen
    }

# en: the map has **no hole**
on-map-hole-none = der Spielplan **kein Loch** hat

# en: the map has **a hole**
on-map-hole-some = der Spielplan **ein Loch** hat

# en: the map has **{ $amount } { $count ->
# en:     [one] hole
# en:    *[other] holes
# en: }**
on-map-hole = der Spielplan **{ $amount } { $count ->
        [one] Loch
       *[other] Löcher
    }** hat

# en: the map has **no { $name } tile**
on-map-tile-none = der Spielplan **kein Feld „{ $name }“** hat

# en: the map has **{ NOUN($name, with: "a") } tile**
on-map-tile-some = der Spielplan **ein Feld „{ $name }“** hat

# en: the map has **{ $amount } { $name } { $count ->
# en:     [one] tile
# en:    *[other] tiles
# en: }**
on-map-tile = der Spielplan **{ $amount } { $count ->
        [one] Feld
       *[other] Felder
    } „{ $name }“** hat

# en: **no { $name }** is on the map
on-map-figure-none = **{ NOUN($name, with: "no") }** auf dem Spielplan steht

# en: **{ $figure }** is on the map
on-map-figure-some = **{ $figure }** auf dem Spielplan steht

# en: **{ $figure }** is on **{ $amount } { $count ->
# en:     [one] tile
# en:    *[other] tiles
# en: }**
on-map-figure = auf **{ $amount } { $count ->
        [one] Feld
       *[other] Feldern
    } { $figure }** steht

## Gauges

# en: the **{ $gauge } is { $value }**
gauge-is = **{ NOUN($gauge, with: "the") } auf { $value }** steht

# en: the **{ $gauge } is { $low } or more**
gauge-at-least = **{ NOUN($gauge, with: "the") } mindestens { $low }** ist

# en: the **{ $gauge } is { $high } or less**
gauge-at-most = **{ NOUN($gauge, with: "the") } höchstens { $high }** ist

# en: the **{ $gauge } is { $low } to { $high }**
gauge-between = **{ NOUN($gauge, with: "the") } auf { $low } bis { $high }** steht

## The row. $card is one of the first two.

# en: this
this-card = diese Karte

# en: the instruction
current-card = der Befehl

# en: { $card } is in { $slots }
in-slot = { $card } auf { NOUN($slots, case: "dat") } liegt

# en: { $card } is not in { $slots }
not-in-slot = { $card } nicht auf { NOUN($slots, case: "dat") } liegt

# en: **two cards of the same name** lie side by side in the row
twins = **zwei gleichnamige Karten** in der Reihe nebeneinanderliegen

# en: **no two cards of the same name** lie side by side in the row
no-twins = **keine gleichnamigen Karten** in der Reihe nebeneinanderliegen

## The map. $place has its article.

# en: the { $mover } is **on an edge tile**
standing-edge = { NOUN($mover, with: "the") } **auf einem Randfeld** ist

# en: the { $mover } is **not on an edge tile**
standing-inside = { NOUN($mover, with: "the") } **nicht auf einem Randfeld** ist

# en: the { $mover } is **where it began** the round
standing-same-tile = { NOUN($mover, with: "the") } **auf demselben Feld** ist wie zu Rundenbeginn

# en: the { $mover } is **not where it began** the round
standing-elsewhere = { NOUN($mover, with: "the") } **auf einem anderen Feld** ist als zu Rundenbeginn

# en: the { $mover } **faces { $side }**
facing = { NOUN($mover, with: "the") } **nach { $side } zeigt**

# en: the { $mover } **doesn't face { $side }**
not-facing = { NOUN($mover, with: "the") } **nicht nach { $side } zeigt**

# en: the { $mover } **faces the way of its tile's arrow**
facing-arrow = { NOUN($mover, with: "the") } **in die Pfeilrichtung des Felds zeigt**

# en: the { $mover } **doesn't face the way of its tile's arrow**
not-facing-arrow = { NOUN($mover, with: "the") } **nicht in die Pfeilrichtung des Felds zeigt**

# en: the { $mover } **faces the way it began** the round
facing-same-way = { NOUN($mover, with: "the") } **in dieselbe Richtung** zeigt wie zu Rundenbeginn

# en: the { $mover } **faces another way** than it began the round
facing-another-way = { NOUN($mover, with: "the") } **in eine andere Richtung** zeigt als zu Rundenbeginn

# en: the { $vehicle } has **entered { $place }** { $round }
entered = { NOUN($vehicle, with: "the") } { $round } **{ NOUN($place, case: "acc") } betreten** hat

# en: the { $vehicle } **hasn't entered { $place }** { $round }
not-entered = { NOUN($vehicle, with: "the") } { $round } **nicht { NOUN($place, case: "acc") } betreten** hat

# en: the { $mover } is **within { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: } of { $place }**
near = { NOUN($mover, with: "the") } **höchstens { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritte
    } von { NOUN($place, case: "dat") }** entfernt ist

# en: the { $mover } is **not within { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: } of { $place }**
not-near = { NOUN($mover, with: "the") } **nicht im Umkreis von { $steps ->
        [one] 1 Schritt
       *[other] { $steps } Schritten
    } um { NOUN($place, case: "acc") }** ist

# en: the { $mover } **points at { $place }**
sees = { NOUN($mover, with: "the") } **auf { NOUN($place, case: "acc") } zeigt**

# en: the { $mover } **doesn't point at { $place }**
not-sees = { NOUN($mover, with: "the") } **nicht auf { NOUN($place, case: "acc") } zeigt**

# en: the { $mover } is **on { $place }**
near-on = { NOUN($mover, with: "the") } **auf { NOUN($place, case: "dat") }** ist

# en: the { $mover } is **not on { $place }**
not-near-on = { NOUN($mover, with: "the") } **nicht auf { NOUN($place, case: "dat") }** ist

# en: the { $mover } **shares a tile with { $place }**
near-with = { NOUN($mover, with: "the") } **mit { NOUN($place, case: "dat") } auf einem Feld** ist

# en: the { $mover } **doesn't share a tile with { $place }**
not-near-with = { NOUN($mover, with: "the") } **nicht mit { NOUN($place, case: "dat") } auf einem Feld** ist

# en: the { $mover } is **next to { $place }**
near-beside = { NOUN($mover, with: "the") } **neben { NOUN($place, case: "dat") }** ist

# en: the { $mover } is **not next to { $place }**
not-near-beside = { NOUN($mover, with: "the") } **nicht neben { NOUN($place, case: "dat") }** ist

# en: the { $mover } is **on or next to { $place }**
near-on-or-beside = { NOUN($mover, with: "the") } **auf oder neben { NOUN($place, case: "dat") }** ist

# en: the { $mover } is **neither on nor next to { $place }**
not-near-on-or-beside = { NOUN($mover, with: "the") } **weder auf noch neben { NOUN($place, case: "dat") }** ist
