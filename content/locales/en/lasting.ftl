### Rules that last. Each may stand alone, or follow "next round," or "as long as …,".

## Hands

hand-limit = your **hand limit** is { $cards }
hand-less = your **hand limit** is **{ $cards } less**
hand-more = your **hand limit** is **{ $cards } more**
late-draw = **don't refill hands** until the round is over
hidden-pile = the draw pile lies **face down**
open-hands = play with your **hands face up**

## Filling the row

face-up = cards go **face up** into { $slots }
face-up-all = **every card** goes into the row **face up**
fill-left-to-right = fill the slots from **left to right**
fill-right-to-left = fill the slots from **right to left**
fill-outside-in = play only into the **leftmost or rightmost** empty slot
fill-adjacent = play **next to a filled slot**, once there is one
fill-apart = never play **next to your own card**
opening = the start player must **begin** in { $slots }
forbid = { $cards } can't go in { $slots }
forbid-all = { $cards } can't be played
must-play-every-turn = if you hold a { NOUN($cards, number: "one") }, you **must play** one
must-play-first-turn = whoever takes the **first turn** must play a { NOUN($cards, number: "one") }, if able
must-play-last-turn = whoever takes the **last turn** must play a { NOUN($cards, number: "one") }, if able
blind-first-turn = whoever takes the **first turn** plays a **random card** from hand
blind-last-turn = whoever takes the **last turn** plays a **random card** from hand
blind-every-turn = on **every turn**, play a **random card** from your hand
autopilot = fill { $slots } from the **draw pile** before anyone plays
row-length =
    the row starts with **exactly { $slots ->
        [one] 1 slot
       *[other] { $slots } slots
    }**
extra-slots =
    the row has **{ $slots ->
        [one] 1 extra slot
       *[other] { $slots } extra slots
    }** ({ $most } at most)
fewer-slots =
    the row has **{ $slots ->
        [one] 1 fewer slot
       *[other] { $slots } fewer slots
    }** ({ $least } at least)

## Carrying it out

order-right-to-left = carry out the row from **right to left**
order-odd-first = carry out the **odd slots first**, then the even ones
order-random = carry out the row in **random order**
skip = fill { $slots } as usual, but **skip** it
skip-several = fill { $slots } as usual, but **skip** them
twice = carry out { $slots } **twice**
mirror = on cards that turn, **left and right are swapped**
turns-right = on cards, **every left turn** becomes a **right turn**
turns-left = on cards, **every right turn** becomes a **left turn**
void = { $cards } **do nothing**
doubled = { $cards } are carried out **twice**
inverted = { $cards } do the **opposite**
chooser-player = **whoever played** a card makes its choices
chooser-next-player = the player **left of the start player** makes all choices in the row
chooser-last-player = whoever took the **last turn** makes all choices in the row
chooser-lot = when an instruction offers a choice, **pick at random**
start-player-stays = the **start player stays the same**, whoever fills slot 1
start-player-next-player = the **next player clockwise** starts the next round
start-player-lot = draw the next **start player by lot**

## Damage and the map

shield = **ignore the first { $amount ->
        [1] damage
       *[other] { $amount } damage
    }**, unless you chose it
shield-each-round = **ignore the first { $amount ->
        [1] damage
       *[other] { $amount } damage
    }** of each round, unless you chose it
no-repairs = **repairs do nothing**
no-visits = **no { $collectible }** can be taken
immune-all = take **no damage**, unless you chose it
immune-edge = take **no damage** from hitting the **map's edge**
immune-wrap = take **no damage** from **wrapping** round an edge
immune-heading = take **no damage** from a **wrong heading** at { NOUN($collectible, with: "a") }
immune-blocked = take **no damage** from **blocked tiles**
immune-height = take **no damage** from being **too low**
immune-track = take **no damage** from **track that ends** or doesn't meet
immune-hole = take **no damage** from **holes**
immune-strain = take **no damage** from pushing a **gauge past its end**
immune-off-road = take **no damage** from **leaving the road**
immune-collision = take **no damage** from **collisions**
immune-card = take **no damage** from **cards, tiles or figures**, unless you chose it
# $figure has its article.
tow = if **{ $figure }** is on the { $vehicle }'s tile, it **goes along** with the { $vehicle }
tow-all = **figures** on the { $vehicle }'s tile **go along** with it
tow-none = **no figure goes along** with the { $vehicle }
tow-driving = **figures that drive** can share the { $vehicle }'s tile, and then **go along** with it
ignore-all = tiles and figures have **no effect** on the { $vehicle }
ignore-tile = **{ $name }** tiles have **no effect** on the { $vehicle }
# $figure has its article.
ignore-figure = meeting **{ $figure }** has **no effect**
