### What can follow "if", "unless" and "as long as". $mover is the vehicle or a figure.

not = it is not so that { $condition }
# The $round below. It is empty where the sentence has named the round already.
so-far = this round

## Counts. -none is 0, and -some is 1 or more. Otherwise $amount says how many, and ends in $count.

count-moves-none = the { $vehicle } has **not moved** { $round }
count-moves-some = the { $vehicle } has **moved** { $round }
count-moves =
    the { $vehicle } has moved **{ $amount } { $count ->
        [one] tile
       *[other] tiles
    }** { $round }
count-turns-none = the { $vehicle } has **not turned** { $round }
count-turns-some = the { $vehicle } has **turned** { $round }
# $span is exactly, at-most, at-least or between.
count-turns =
    the { $vehicle } has turned **{ $count ->
        [1] { $span ->
            [exactly] exactly once
           *[other] at most once
        }
       *[other] { $amount } times
    }** { $round }
count-damage-none = you have taken **no damage** { $round }
count-damage-some = you have taken **any damage** { $round }
count-damage = you have taken **{ $amount } damage** { $round }
count-collectibles-none = you have taken **no { $collectible }** { $round }
count-collectibles-some = you have taken **{ NOUN($collectible, with: "a") }** { $round }
count-collectibles =
    you have taken **{ $amount } { $count ->
        [one] { $collectible }
       *[other] { $collectibles }
    }** { $round }
count-collected-none = you have **no { $collectible }** yet
count-collected-some = you have **{ NOUN($collectible, with: "a") }** already
count-collected =
    you have **{ $amount } { $count ->
        [one] { $collectible }
       *[other] { $collectibles }
    }** in all
count-health-none = you have **no health** left
count-health-some = you have **any health** left
count-health = you have **{ $amount } health** left
round-is = it is **round { $round }**
round-from = it is **round { $round } or later**
round-until = it is **round { $round } or earlier**
round-between = it is one of **rounds { $first } to { $round }**
holding-none = you hold **no { $deck } card**
holding-some = you hold **{ NOUN($deck, with: "a") } card**
holding =
    you hold **{ $amount } { $deck } { $count ->
        [one] card
       *[other] cards
    }**
delivered-none = you have delivered **no { $deck } card**
delivered-some = you have delivered **{ NOUN($deck, with: "a") } card**
delivered =
    you have delivered **{ $amount } { $deck } { $count ->
        [one] card
       *[other] cards
    }**
played-none = no { NOUN($cards, number: "one-short") } has been turned up { $round }
played-some = any { NOUN($cards, number: "one-short") } has been turned up { $round }
played = **{ $amount }** { $count ->
        [one] { NOUN($cards, number: "one-short") } has
       *[other] { NOUN($cards, number: "short") } have
    } been turned up { $round }
on-map-collectible-none = **no { $collectible }** is on the map
on-map-collectible-some = **{ NOUN($collectible, with: "a") }** is on the map
on-map-collectible =
    the map has **{ $amount } { $count ->
        [one] { $collectible }
       *[other] { $collectibles }
    }**
on-map-hole-none = the map has **no hole**
on-map-hole-some = the map has **a hole**
on-map-hole =
    the map has **{ $amount } { $count ->
        [one] hole
       *[other] holes
    }**
on-map-tile-none = the map has **no { $name } tile**
on-map-tile-some = the map has **{ NOUN($name, with: "a") } tile**
on-map-tile =
    the map has **{ $amount } { $name } { $count ->
        [one] tile
       *[other] tiles
    }**
on-map-figure-none = **no { $name }** is on the map
on-map-figure-some = **{ $figure }** is on the map
on-map-figure = **{ $figure }** is on **{ $amount } { $count ->
        [one] tile
       *[other] tiles
    }**

## Gauges

gauge-is = the **{ $gauge } is { $value }**
gauge-at-least = the **{ $gauge } is { $low } or more**
gauge-at-most = the **{ $gauge } is { $high } or less**
gauge-between = the **{ $gauge } is { $low } to { $high }**

## The row. $card is one of the first two.

this-card = this
current-card = the instruction
in-slot = { $card } is in { $slots }
not-in-slot = { $card } is not in { $slots }
twins = **two cards of the same name** lie side by side in the row
no-twins = **no two cards of the same name** lie side by side in the row

## The map. $place has its article.

standing-edge = the { $mover } is **on an edge tile**
standing-inside = the { $mover } is **not on an edge tile**
standing-same-tile = the { $mover } is **where it began** the round
standing-elsewhere = the { $mover } is **not where it began** the round
facing = the { $mover } **faces { $side }**
not-facing = the { $mover } **doesn't face { $side }**
facing-arrow = the { $mover } **faces the way of its tile's arrow**
not-facing-arrow = the { $mover } **doesn't face the way of its tile's arrow**
facing-same-way = the { $mover } **faces the way it began** the round
facing-another-way = the { $mover } **faces another way** than it began the round
entered = the { $vehicle } has **entered { $place }** { $round }
not-entered = the { $vehicle } **hasn't entered { $place }** { $round }
near =
    the { $mover } is **within { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } of { $place }**
not-near =
    the { $mover } is **not within { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } of { $place }**
sees = the { $mover } **points at { $place }**
not-sees = the { $mover } **doesn't point at { $place }**
near-on = the { $mover } is **on { $place }**
not-near-on = the { $mover } is **not on { $place }**
near-with = the { $mover } **shares a tile with { $place }**
not-near-with = the { $mover } **doesn't share a tile with { $place }**
near-beside = the { $mover } is **next to { $place }**
not-near-beside = the { $mover } is **not next to { $place }**
near-on-or-beside = the { $mover } is **on or next to { $place }**
not-near-on-or-beside = the { $mover } is **neither on nor next to { $place }**
