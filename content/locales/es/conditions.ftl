### What can follow "if", "unless" and "as long as". $mover is the vehicle or a figure.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

# en: it is not so that { $condition }
not = no se cumple que { $condition }

# note: The $round below. It is empty where the sentence has named the round already.
# en: this round
so-far = en esta ronda

## Counts. -none is 0, and -some is 1 or more. Otherwise $amount says how many, and ends in $count.

# en: the { $vehicle } has **not moved** { $round }
count-moves-none = { NOUN($vehicle, with: "the") } **no se ha movido** { $round }

# en: the { $vehicle } has **moved** { $round }
count-moves-some = { NOUN($vehicle, with: "the") } **se ha movido** { $round }

# en: the { $vehicle } has moved **{ $amount } { $count ->
# en:     [one] tile
# en:    *[other] tiles
# en: }** { $round }
count-moves =
    { NOUN($vehicle, with: "the") } se ha movido **{ $amount } { $count ->
        [one] loseta
       *[other] losetas
    }** { $round }

# en: the { $vehicle } has **not turned** { $round }
count-turns-none = { NOUN($vehicle, with: "the") } **no ha girado** { $round }

# en: the { $vehicle } has **turned** { $round }
count-turns-some = { NOUN($vehicle, with: "the") } **ha girado** { $round }

# note: $span is exactly, at-most, at-least or between.
# en: the { $vehicle } has turned **{ $count ->
# en:     [1] { $span ->
# en:         [exactly] exactly once
# en:        *[other] at most once
# en:     }
# en:    *[other] { $amount } times
# en: }** { $round }
count-turns =
    { NOUN($vehicle, with: "the") } ha girado **{ $amount } { $count ->
        [one] vez
       *[other] veces
    }** { $round }

# en: you have taken **no damage** { $round }
count-damage-none = **no habéis sufrido daño** { $round }

# en: you have taken **any damage** { $round }
count-damage-some = habéis sufrido **algún daño** { $round }

# en: you have taken **{ $amount } damage** { $round }
count-damage = habéis sufrido **{ $amount } de daño** { $round }

# en: you have taken **no { $collectible }** { $round }
count-collectibles-none = no habéis conseguido **{ NOUN($collectible, with: "no") }** { $round }

# en: you have taken **{ NOUN($collectible, with: "a") }** { $round }
count-collectibles-some = habéis conseguido **{ NOUN($collectible, with: "a") }** { $round }

# en: you have taken **{ $amount } { $count ->
# en:     [one] { $collectible }
# en:    *[other] { $collectibles }
# en: }** { $round }
count-collectibles = habéis conseguido **{ $amount } { $count ->
        [one] { $collectible }
       *[other] { $collectibles }
    }** { $round }

# en: you have **no { $collectible }** yet
count-collected-none = aún no tenéis **{ NOUN($collectible, with: "no") }**

# en: you have **{ NOUN($collectible, with: "a") }** already
count-collected-some = ya tenéis **{ NOUN($collectible, with: "a") }**

# en: you have **{ $amount } { $count ->
# en:     [one] { $collectible }
# en:    *[other] { $collectibles }
# en: }** in all
count-collected = tenéis **{ $amount } { $count ->
        [one] { $collectible }
       *[other] { $collectibles }
    }** en total

# en: you have **no health** left
count-health-none = **no os queda vida**

# en: you have **any health** left
count-health-some = os queda **algo de vida**

# en: you have **{ $amount } health** left
count-health = tenéis **{ $amount } de vida**

# en: it is **round { $round }**
round-is = es la **ronda { $round }**

# en: it is **round { $round } or later**
round-from = es la **ronda { $round } o una posterior**

# en: it is **round { $round } or earlier**
round-until = es la **ronda { $round } o una anterior**

# en: it is one of **rounds { $first } to { $round }**
round-between = es una **ronda de la { $first } a la { $round }**

# en: you hold **no { $deck } card**
holding-none = no tenéis **ninguna carta de { $deck }**

# en: you hold **{ NOUN($deck, with: "a") } card**
holding-some = tenéis **una carta de { $deck }**

# en: you hold **{ $amount } { $deck } { $count ->
# en:     [one] card
# en:    *[other] cards
# en: }**
holding = tenéis **{ $amount } { $count ->
        [one] carta
       *[other] cartas
    } de { $deck }**

# en: you have delivered **no { $deck } card**
delivered-none = no habéis entregado **ninguna carta de { $deck }**

# en: you have delivered **{ NOUN($deck, with: "a") } card**
delivered-some = habéis entregado **una carta de { $deck }**

# en: you have delivered **{ $amount } { $deck } { $count ->
# en:     [one] card
# en:    *[other] cards
# en: }**
delivered = habéis entregado **{ $amount } { $count ->
        [one] carta
       *[other] cartas
    } de { $deck }**

# en: no { NOUN($cards, number: "one-short") } has been turned up { $round }
played-none = no se ha revelado ninguna { NOUN($cards, number: "one") } { $round }

# en: any { NOUN($cards, number: "one-short") } has been turned up { $round }
played-some = se ha revelado alguna { NOUN($cards, number: "one") } { $round }

# en: **{ $amount }** { $count ->
# en:     [one] { NOUN($cards, number: "one-short") } has
# en:    *[other] { NOUN($cards, number: "short") } have
# en: } been turned up { $round }
played =
    { $count ->
        [one] se ha revelado **{ $amount }** { NOUN($cards, number: "one") }
       *[other] se han revelado **{ $amount }** { $cards }
    } { $round }

# en: **no { $collectible }** is on the map
on-map-collectible-none = no hay **{ NOUN($collectible, with: "no") }** en el mapa

# en: **{ NOUN($collectible, with: "a") }** is on the map
on-map-collectible-some = hay **{ NOUN($collectible, with: "a") }** en el mapa

# en: the map has **{ $amount } { $count ->
# en:     [one] { $collectible }
# en:    *[other] { $collectibles }
# en: }**
on-map-collectible = hay **{ $amount } { $count ->
        [one] { $collectible }
       *[other] { $collectibles }
    }** en el mapa

# en: the map has **no hole**
on-map-hole-none = no hay **ningún agujero** en el mapa

# en: the map has **a hole**
on-map-hole-some = hay **un agujero** en el mapa

# en: the map has **{ $amount } { $count ->
# en:     [one] hole
# en:    *[other] holes
# en: }**
on-map-hole = hay **{ $amount } { $count ->
        [one] agujero
       *[other] agujeros
    }** en el mapa

# en: the map has **no { $name } tile**
on-map-tile-none = no hay **ninguna loseta de { $name }** en el mapa

# en: the map has **{ NOUN($name, with: "a") } tile**
on-map-tile-some = hay **una loseta de { $name }** en el mapa

# en: the map has **{ $amount } { $name } { $count ->
# en:     [one] tile
# en:    *[other] tiles
# en: }**
on-map-tile = hay **{ $amount } { $count ->
        [one] loseta
       *[other] losetas
    } de { $name }** en el mapa

# en: **no { $name }** is on the map
on-map-figure-none = no hay **{ NOUN($name, with: "no") }** en el mapa

# en: **{ $figure }** is on the map
on-map-figure-some = **{ $figure }** está en el mapa

# en: **{ $figure }** is on **{ $amount } { $count ->
# en:     [one] tile
# en:    *[other] tiles
# en: }**
on-map-figure = hay **{ $amount } { $count ->
        [one] loseta
       *[other] losetas
    }** con **{ $figure }**

## Gauges

# en: the **{ $gauge } is { $value }**
gauge-is = **{ NOUN($gauge, with: "the") } { $value ->
        [norte] apunta
        [este] apunta
        [sur] apunta
        [oeste] apunta
       *[other] está
    } { es-at-value }**

# en: the **{ $gauge } is { $low } or more**
gauge-at-least = **{ NOUN($gauge, with: "the") } está en { $low } o más**

# en: the **{ $gauge } is { $high } or less**
gauge-at-most = **{ NOUN($gauge, with: "the") } está en { $high } o menos**

# en: the **{ $gauge } is { $low } to { $high }**
gauge-between = **{ NOUN($gauge, with: "the") } está entre { $low } y { $high }**

## The row. $card is one of the first two.

# en: this
this-card = esta carta

# en: the instruction
current-card = la instrucción

# en: { $card } is in { $slots }
in-slot = { $card } está en { $slots }

# en: { $card } is not in { $slots }
not-in-slot = { $card } no está en { $slots }

# en: **two cards of the same name** lie side by side in the row
twins = hay **dos cartas con el mismo nombre** juntas en la fila

# en: **no two cards of the same name** lie side by side in the row
no-twins = **no hay dos cartas con el mismo nombre** juntas en la fila

## The map. $place has its article.

# en: the { $mover } is **on an edge tile**
standing-edge = { NOUN($mover, with: "the") } está **en una loseta del borde**

# en: the { $mover } is **not on an edge tile**
standing-inside = { NOUN($mover, with: "the") } **no está en una loseta del borde**

# en: the { $mover } is **where it began** the round
standing-same-tile = { NOUN($mover, with: "the") } está **donde empezó** la ronda

# en: the { $mover } is **not where it began** the round
standing-elsewhere = { NOUN($mover, with: "the") } **no está donde empezó** la ronda

# en: the { $mover } **faces { $side }**
facing = { NOUN($mover, with: "the") } **apunta al { $side }**

# en: the { $mover } **doesn't face { $side }**
not-facing = { NOUN($mover, with: "the") } **no apunta al { $side }**

# en: the { $mover } **faces the way of its tile's arrow**
facing-arrow = { NOUN($mover, with: "the") } **apunta como la flecha de su loseta**

# en: the { $mover } **doesn't face the way of its tile's arrow**
not-facing-arrow = { NOUN($mover, with: "the") } **no apunta como la flecha de su loseta**

# en: the { $mover } **faces the way it began** the round
facing-same-way = { NOUN($mover, with: "the") } **tiene el mismo rumbo** que al empezar la ronda

# en: the { $mover } **faces another way** than it began the round
facing-another-way = { NOUN($mover, with: "the") } **no tiene el mismo rumbo** que al empezar la ronda

# en: the { $vehicle } has **entered { $place }** { $round }
entered = { NOUN($vehicle, with: "the") } **ha entrado en { $place }** { $round }

# en: the { $vehicle } **hasn't entered { $place }** { $round }
not-entered = { NOUN($vehicle, with: "the") } **no ha entrado en { $place }** { $round }

# en: the { $mover } is **within { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: } of { $place }**
near =
    { NOUN($mover, with: "the") } está **a { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    } o menos { NOUN($place, case: "de") }**

# en: the { $mover } is **not within { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: } of { $place }**
not-near =
    { NOUN($mover, with: "the") } **no está a { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    } o menos { NOUN($place, case: "de") }**

# en: the { $mover } **points at { $place }**
sees = { NOUN($mover, with: "the") } **apunta { NOUN($place, case: "a") }**

# en: the { $mover } **doesn't point at { $place }**
not-sees = { NOUN($mover, with: "the") } **no apunta { NOUN($place, case: "a") }**

# en: the { $mover } is **on { $place }**
near-on = { NOUN($mover, with: "the") } está **en { $place }**

# en: the { $mover } is **not on { $place }**
not-near-on = { NOUN($mover, with: "the") } **no está en { $place }**

# en: the { $mover } **shares a tile with { $place }**
near-with = { NOUN($mover, with: "the") } **comparte loseta con { $place }**

# en: the { $mover } **doesn't share a tile with { $place }**
not-near-with = { NOUN($mover, with: "the") } **no comparte loseta con { $place }**

# en: the { $mover } is **next to { $place }**
near-beside = { NOUN($mover, with: "the") } está **junto { NOUN($place, case: "a") }**

# en: the { $mover } is **not next to { $place }**
not-near-beside = { NOUN($mover, with: "the") } **no está junto { NOUN($place, case: "a") }**

# en: the { $mover } is **on or next to { $place }**
near-on-or-beside = { NOUN($mover, with: "the") } está **en { $place } o a su lado**

# en: the { $mover } is **neither on nor next to { $place }**
not-near-on-or-beside = { NOUN($mover, with: "the") } **no está en { $place } ni a su lado**
