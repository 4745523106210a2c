### How the parts of a card's text are put together. $do is one or more commands or rules.

## One after another

nothing = do nothing
nothing-happens = nothing happens
nothing-changes = nothing changes
# Two commands in turn.
then = { $others }, then { $last }
# Two rules that both hold.
also = { $others }, and { $last }
# Opens a sentence that follows a choice or a rule.
then-sentence = after that, { $do }
# Opens a sentence that follows a condition, and doesn't depend on it.
then-in-any-case = then, in any case, { $do }
# One command, and nothing else on the card.
times-alone =
    { $do }, { $times ->
        [2] twice
       *[other] { $times } times
    }
# One command among others. Only it is repeated.
times-one =
    { $do } ({ $times ->
        [2] twice
       *[other] { $times } times
    })
times-all =
    do this **{ $times ->
        [2] twice
       *[other] { $times } times
    }**: { $do }
times-gauge = do this **as often as the { $gauge }** shows: { $do }
times-gauge-note = Ignore a minus sign.
for-each = **for each** { NOUN($cards, number: "one-short") } turned up so far this round, { $do }
# A figure does $do, in place of the vehicle.
send = for each **{ $figure }**: { $do }
# $figures is one send-one-option, or several joined by "or".
send-one = pick { $figures }, and { $do }
# $figure has its article.
send-one-option = **{ $figure }**

## Conditions. Those that end in -aside have more after them, which doesn't depend on the condition.

if = if { $condition }, { $do }
if-aside = { $do } (if { $condition })
unless = unless { $condition }, { $do }
unless-aside = { $do } (unless { $condition })
if-slot = in { $slots }, { $do }
if-slot-aside = { $do } (only in { $slots })
# $first is a condition with its command.
otherwise = { $first }; otherwise, { $do }
# $first is about an odd slot.
otherwise-odd = { $first }; in an **even** one, { $do }
# $first is about an even slot.
otherwise-even = { $first }; in an **odd** one, { $do }
as-long-as = as long as { $condition }, { $do }

## Choices and dice

choose-two = { $one }, or { $other }
choose-either = either { $one } or { $other }
choose = choose one: { $others }; or { $last }
roll = **roll a die**: { $results }
roll-face = on **{ $low }**, { $do }
roll-faces = on **{ $low }–{ $high }**, { $do }

## How long a rule lasts

this-round = this round, { $do }
rest-of-round = for the rest of the round, { $do }
rest-of-game = for the rest of the game, { $do }
next-round = next round, { $do }
# The same, after a moment or a condition.
next-round-after = { $do } during the next round

## When something happens

when-setup = as the game begins, { $do }
when-round-start = as each round begins, { $do }
when-round-start-once = as the round begins, { $do }
when-round-end = after each round, { $do }
when-round-end-once = at the round's end, { $do }
when-collect = whenever you take { NOUN($collectible, with: "a") }, { $do }
when-instruction = after **every instruction**, { $do }
when-step = for **each tile** that the { $vehicle } **enters**, { $do }
when-leave = for **each tile** that the { $vehicle } **leaves**, { $do }
when-turn = whenever the { $vehicle } **turns**, { $do }
when-bump = whenever a **step is blocked**, { $do }
when-off-road = for each step **off the road**, { $do }
when-damage = whenever you **take damage**, { $do }
# On a figure.
when-meet = when it and the { $vehicle } **meet**, { $do }
# On a tile.
tile-enter = on entering, { $do }
# On a tile.
tile-leave = on leaving, { $do }
# On a tile.
tile-stop = when a card's move ends here, { $do }
play-face-up = Play **face up**.

## Time cards

time-event = before or after the round, { $do }
# $do is a command. It is what the offer costs, or else what it gives.
offer = you may { $do }
# $do is no command.
offer-wish = if you wish, { $do }
# Both are commands.
offer-for = you may { $pay } to { $do }
offer-taken = if you do, then { $do }

## GPS cards. $text is one or more sentences.

good-square = Good square: { $text }
bad-square = Bad square: { $text }
# A cargo card, until it is delivered.
cargo-aboard = **Aboard:** { $text }
# A cargo card. $place is a tile's name, such as Bakery.
cargo-deliver = **deliver** this card
cargo-deliver-to = **deliver** by { $when ->
        [step] entering
        [instruction] stopping on
        [round-end] ending a round on
       *[collect] taking
    } **{ $place }**
cargo-reward = **Reward:** { $text }

## Tiles

tile-start = The { $vehicle } **starts** here.
# $visit is enter or stop, $arrow is yes or no, and $height is a number or none.
tile-collectible =
    { $visit ->
        [stop] **End an instruction** here
       *[enter] **Enter**
    } { $arrow ->
        [yes] pointing **the way of the arrow**
       *[no] { "" }
    } { $height ->
        [none] { "" }
       *[other] at **height { $height }**
    } to take this { $collectible }.
tile-height = Enter only from **above height { $height }**.
tile-blocked = The { $vehicle } **can't enter**.
tile-gate = The { $vehicle } can **enter only** if { $condition }.
tile-crash = Trying costs **{ $amount } damage**.
tile-gate-crash = Otherwise, trying costs **{ $amount } damage**.

## The shape of a tile's road or track, in the rulebook's list of tiles

tile-plain = Nothing happens here.
roads-none = No road.
roads-end = Road that ends here.
roads-straight = Road that runs straight.
roads-bend = Road that bends.
# 3 or 4.
roads-junction = Road to { $sides } sides.
rails-none = No track.
rails-end = Track that ends here.
rails-straight = Track that runs straight.
rails-bend = Track that bends.
# 3 or 4.
rails-junction = A junction, with track to { $sides } sides.
# $leads is a list of sign-leads.
signs = A junction. From the side with no sign, { $leads }.
signs-as-printed = A junction. As printed, { $leads }.
# $ways is one or more of the next three, or of north, east, south and west.
sign-leads = { $sign } leads { $ways }
exit-left = left
exit-ahead = ahead
exit-right = right

## Goals

goal = You win only if { $condition }, too.
# The collectibles are not needed.
goal-alone = You win if { $condition }.
