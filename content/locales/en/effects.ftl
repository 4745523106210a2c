### What a card does. A message in lower case is a command to the players, which may stand alone or
### follow a condition. One that ends in -note is a whole sentence that comes after it.

## Ways to move, as $way below

way-ahead = forward
way-ahead-back = backward
way-either = forward or backward
way-any = in any direction
way-left = to the left
way-right = to the right
way-north = north
way-east = east
way-south = south
way-west = west
way-arrow = with the arrow
way-arrow-back = against the arrow
way-onward = the way you were going
way-onward-back = back the way you came
way-toward = toward { $place }
way-toward-back = away from { $place }
# $gauge is a compass, such as the wind.
way-compass = with the { $gauge }
way-compass-back = against the { $gauge }

## Moving. Those that end in -figure move another piece than the vehicle.

move =
    move **{ $tiles ->
        [one] 1 tile
       *[other] { $tiles } tiles
    } { $way }**
move-figure =
    move { $figure } **{ $tiles ->
        [one] 1 tile
       *[other] { $tiles } tiles
    } { $way }**
move-by-gauge = move **{ $way }** as many tiles as the **{ $gauge }** shows
move-by-gauge-figure = move { $figure } **{ $way }** as many tiles as the **{ $gauge }** shows
jump = **jump { $tiles ->
        [one] 1 tile
       *[other] { $tiles } tiles
    } { $way }**
jump-figure =
    make { $figure } **jump { $tiles ->
        [one] 1 tile
       *[other] { $tiles } tiles
    } { $way }**
jump-by-gauge = **jump { $way }** as many tiles as the **{ $gauge }** shows
jump-by-gauge-figure = make { $figure } **jump { $way }** as many tiles as the **{ $gauge }** shows
jump-note = A jump enters only its last tile.
jump-wraps-note =
    It wraps round an edge{ $damage ->
        [0] {""}
       *[other] , for { $damage } damage
    }.
# What the gauge shows may be negative.
below-zero = Below 0, go backward.
below-zero-aside = Below 0, go the other way.
stay = **stay** where you are
stay-figure = leave { $figure } **where it is**
any-height = { $move }, at **any height**
without-turning = { $move }, without turning
keep-heading = Keep your heading.
glide = move **{ $way } until stopped**
glide-figure = move { $figure } **{ $way } until stopped**
glide-note = Stop unharmed before the edge or an obstacle, or on { NOUN($collectible, with: "a") }.
glide-note-arrows = Stop unharmed before the edge or an obstacle. Stop on { NOUN($collectible, with: "a") }, or before it if your heading is wrong.
slide = **slide 1 more tile** the way you were going
slide-figure = make { $figure } **slide 1 more tile**
slide-note = As an exception, the tile that you slide onto acts too.
warp = **jump** to **{ $place }**
warp-figure = **put** { $figure } on **{ $place }**
rewind-round = **put the { $vehicle } back** as it stood when the round began
rewind-instruction = **put the { $vehicle } back** as it stood before the latest vehicle card
rewind-note = Nothing else is undone.

## Turning. $side is one of the first three, and $angle one of the next five.

side-left = left
side-right = right
side-either = left or right
angle = **{ $degrees }° { $side }**
angle-or-none = **{ $degrees }° { $side }**, or not at all
angle-up-to = **up to { $degrees }° { $side }**
angle-uneven = **up to { $left }° left**, or **up to { $right }° right**
angle-between = **{ $least }° to { $most }° { $side }**
turn = turn { $angle }
turn-figure = turn { $figure } { $angle }
turn-around = **turn around**
turn-around-figure = **turn** { $figure } **around**
turn-about = **turn around**, give or take { $degrees }°
turn-about-figure = **turn** { $figure } **around**, give or take { $degrees }°
turn-any = turn to **any heading**
turn-any-figure = turn { $figure } to **any heading**
stay-facing = **keep** your heading
stay-facing-figure = **don't turn** { $figure }
# On rails.
turn-next-exit = turn to the **next exit** on the { $side }
# On rails.
turn-any-exit = turn to **any exit**

## Gauges. A scale has two ends, a dial starts over, and a compass points a way.

shift-scale-up = **raise the { $gauge }** by { $steps }
shift-scale-down = **lower the { $gauge }** by { $steps }
shift-scale-either = **raise or lower the { $gauge }** by { $steps }
shift-compass-up = **turn the { $gauge }** { $degrees }° clockwise
shift-compass-down = **turn the { $gauge }** { $degrees }° counterclockwise
shift-compass-either = **turn the { $gauge }** { $degrees }° either way
shift-dial-up = **move the { $gauge }** { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } on
shift-dial-down = **move the { $gauge }** { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } back
shift-dial-either = **move the { $gauge }** { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } either way
# A dial with two positions.
shift-flip = **flip the { $gauge }**
set = set the **{ $gauge } to { $value }**
set-any = set the **{ $gauge }** to **any value**
set-any-compass = point the **{ $gauge }** in **any direction**
set-random = set the **{ $gauge } at random**
set-random-compass = point the **{ $gauge }** in a **random direction**

## Health, and the game's end

damage = take **{ $amount } damage**
repair = **repair { $amount }** damage
win = **you win**
lose = **you lose**

## The map

rotate-ahead = you may **rotate the tile ahead**, if it is unoccupied
rotate-near = you may **rotate 1 unoccupied tile** next to the { $mover }
rotate-any = you may **rotate any unoccupied tile**
swap-tiles-near = you may **swap 2 tiles** next to the { $mover }
swap-tiles-around = you may **swap 2 of the 8 tiles** around the { $mover }
swap-tiles-any = you may **swap any 2 tiles**
swap-tiles-note = Neither may be { NOUN($collectible, with: "a") }, or have a piece on it.
collapse = **remove { $place }** from the map
collapse-note = It leaves a hole.
clear = **replace { $place }** from the tile deck
chart-near = **lay a tile** from the chart pile on each empty place **next to the { $mover }**, clockwise from north
chart-line = **lay a tile** from the chart pile on each empty place **straight ahead**, nearest first
chart-note = Each tile's top points away from the { $mover }.
collect =
    { $steps ->
        [0] **take the { $collectible }** that the { $mover } is on
        [one] **take 1 { $collectible }** within 1 step
       *[other] **take 1 { $collectible }** within { $steps } steps
    }
# $figure has its article.
place = **put { $figure }** on { $place }
# $figure has its article.
remove = **take { $figure }** off the map
# $figure has none.
remove-every = **take off every { $figure }** that is on { $place }

## The row

cancel = **cancel** { $card }
double = make { $card } happen **twice**
invert = make { $card } do the **opposite**
invert-note = Swap forward and back, left and right, more and less.
swap-any = **swap 2 instructions** that are still waiting
swap-neighbours = **swap 2 waiting instructions** that lie side by side
reorder-reverse = **reverse the order** of the waiting instructions
reorder-first-to-last = send the **next** instruction to the **back** of the line
reorder-last-to-first = bring the **last** waiting instruction to the **front**
reveal = **turn up { $cards ->
        [one] 1 face-down card
       *[other] { $cards } face-down cards
    }** in the row
repeat-previous = **repeat** this round's **previous** vehicle card
repeat-first = **repeat** this round's **first** vehicle card
extra-pile = carry out the **top card of the draw pile**
wildcard = use this as **any other vehicle card** in the game
wildcard-elsewhere = carry out **any vehicle card** in the game
end-round = **end the round**
end-round-note = Waiting instructions are not carried out.
speedup-either = **add or remove 1 slot** at the end of the row, for good ({ $least } to { $most } in all)
speedup-add = **add 1 slot** at the end of the row, for good ({ $most } at most)
speedup-remove = **remove 1 slot** at the end of the row, for good (keep at least { $least })
speedup-note = Whoever played this fills a new slot.

## Hands. $who is one of the first two. Those that end in -you speak to one player.

who-played = whoever played this
who-starts = the start player
replace = { $who } **replaces** { $card } with a card from their hand, and draws
replace-you = **replace** { $card } with a card from your hand, and draw
extra-hand = { $who } carries out **1 extra card** from their hand, and draws
extra-hand-you = carry out **1 extra card** from your hand, and draw
show-hand = { $who } **shows their hand**, in silence
show-hand-you = **show your hand**, in silence
redraw = { $who } **discards their hand** and draws a new one
redraw-you = **discard your hand** and draw a new one
redraw-all = **discard all hands** and draw new ones
show-hands = **show all hands**, in silence
discuss = **talk freely**, even about your hands, until you agree to go on
draw = **draw { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    } each**, past the hand limit

## Other decks. $deck is the name of one.

gps-redraw = **replace the GPS card** with a new one
gps-no-penalty = **ignore the bad squares** of this round's GPS card
gps-bonus = count a **good GPS square** as visited this round
time-discard =
    discard **{ $cards ->
        [one] 1 time card
       *[other] { $cards } time cards
    }**
time-regain = **regain { $cards ->
        [one] 1 time card
       *[other] { $cards } time cards
    }**
flip = **turn up { NOUN($deck, with: "a") } card**
discard = **discard** your oldest **{ $deck } card**
discard-this = **discard this card**
