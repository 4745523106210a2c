### Nouns that other messages take. Each is told the $case and the $number that is asked of it.

## Kinds of place, without an article

thing-start = starting tile
thing-edge = edge tile
thing-hole = hole
# $name is a tile's name.
thing-tile = { $name } tile

## Places. $thing is a kind of place or a figure, and $mover the vehicle or a figure.

place-the = the { $thing }
place-a = { NOUN($thing, with: "a") }
# The players choose one.
place-any = any { $thing }
place-nearest = the nearest { $thing }
place-under = the tile under { $piece }
place-within =
    { $place } within { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
place-this = this tile
# On a tile of which there are two.
place-other = the other { $name }
# On a tile of which there are several.
place-next = the next { $name }
place-anywhere = any tile
place-here = the tile that the { $mover } is on
place-ahead = the tile ahead
# One of the four beside it.
place-near = a tile next to the { $mover }
place-around = one of the 8 tiles around the { $mover }
place-line = any tile straight ahead
place-flanks = any tile straight to the left or right
place-first-in-line = the first special tile straight ahead
place-mirror = the opposite tile
place-mirror-note = The opposite tile lies across the map's middle, just as far from it.
place-steepest = the tile next to the { $mover } that differs most in height (the first, clockwise from north)
place-twin = the next copy of the tile that the { $mover } is on
place-began = the tile where the round began
place-before = the tile where the latest vehicle card began
# Without an article.
figure-picked = chosen figure
figure-each = each { $thing }

## Cards, without an article. English asks for a short $number where a verb follows.

cards-moving =
    { $number ->
        [one] card that **moves**
        [one-short] **moving** card
        [short] **moving** cards
       *[other] cards that **move**
    }
cards-turning =
    { $number ->
        [one] card that **turns**
        [one-short] **turning** card
        [short] **turning** cards
       *[other] cards that **turn**
    }
cards-gauge =
    { $number ->
        [one] card that **changes a gauge**
        [one-short] **gauge-changing** card
        [short] **gauge-changing** cards
       *[other] cards that **change a gauge**
    }
cards-one-gauge =
    { $number ->
        [one] card that **changes the { $gauge }**
        [one-short] **{ $gauge }-changing** card
        [short] **{ $gauge }-changing** cards
       *[other] cards that **change the { $gauge }**
    }
cards-talking =
    { $number ->
        [one] card that **lets you talk**
        [one-short] **talking** card
        [short] **talking** cards
       *[other] cards that **let you talk**
    }
cards-named =
    { $number ->
        [one] **{ $name }** card
        [one-short] **{ $name }** card
       *[other] **{ $name }** cards
    }

## Cards in the row that have not been carried out yet

waiting-next = the **next** instruction
waiting-last = the **last** waiting instruction
waiting-any = **any** waiting instruction

## Slots of the row: a single one, any one of several, and all of them

slot-number = **slot { $slot }**
slot-first = the **first slot**
slot-last = the **last slot**
slot-middle = the **middle slot**
slots-one-ends = the **first or last slot**
slots-one-odd = an **odd slot**
slots-one-even = an **even slot**
slots-one-all = **any slot**
slots-all-ends = the **first and last slots**
slots-all-odd = the **odd slots**
slots-all-even = the **even slots**
slots-all-all = **every slot**
