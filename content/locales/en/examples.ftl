### The rulebook's played examples, and what its pictures show to those who can't see them.
### A caption is several of these sentences in a row. $who is a player.

## Players go by the animals on their markers.

example-player =
    { $animal ->
        [fish] Fish
        [rabbit] Rabbit
        [tortoise] Tortoise
        [owl] Owl
        [butterfly] Butterfly
        [duck] Duck
        [penguin] Penguin
        [ladybug] Ladybug
        [elephant] Elephant
       *[cat] Cat
    }

## How things stand

example-points = The { $vehicle } points { $heading }.
example-shows =
    { $kind ->
        [compass] The { $gauge } points { $value }.
        [dial] The { $gauge } shows { $value }.
       *[scale] The { $gauge } is { $value }.
    }
example-slot-odd = Slot { $slot } is odd.
example-slot-even = Slot { $slot } is even.

## Who or what decides

# The name of the card, tile or rule that acts.
example-name = **{ $name }.**
example-because = **{ $name }** applies, as { $condition }.
# The card would have done something else, or nothing, if this were not so.
example-what-counts = **{ $name }.** { CAPITAL($condition) }.
example-in-force = **{ $name }** is in force.
example-again = Then **{ $name }** goes on.
example-chooses = { $who } chooses.
example-chooses-way = { $who } chooses the way.
example-chooses-exit = { $who } chooses an exit.
example-chooses-match = { $who } picks one of the exits that match.
example-switch = The { $gauge } picks the { $value } exit.

## What happens. $mover is the vehicle or a figure, and $way one of the first two.

example-way =
    { $count ->
        [one] 1 tile
       *[other] { $count } tiles
    } { $heading }
# $headings are joined with example-then.
example-way-bent = { $count } tiles, { $headings }
example-then = { $others } then { $last }
example-moves = The { $mover } moves { $way }.
example-moves-and-points = The { $mover } moves { $way }, and now points { $heading }.
example-jumps = The { $mover } jumps to another tile.
example-is-moved = The { $mover } is moved to another tile.
example-turns = The { $vehicle } turns to point { $heading }.
example-off-road = That is off the road.
example-gauge = The { $gauge } goes from { $old } to { $new }.
example-visit = It enters { $tile }: **a visit!**
example-visit-stop = It stops on { $tile }: **a visit!**
example-visit-arrow = It enters { $tile }, pointing the way of its arrow: **a visit!**
example-visit-height = It enters { $tile } at exactly its height, { $height }: **a visit!**
example-collect = You take { $tile }.
example-damage = You take **{ $amount } damage**.
example-shielded = The damage is ignored.
# A lasting rule at work. $thing is a tile, or a figure.
example-rule =
    { $rule ->
        [void] The card does nothing.
        [inverted] The card does the opposite.
        [doubled] The card is carried out twice.
        [immune] The { $thing } tile does **no damage**.
        [no-visits] You **can't take** { $thing }.
        [ignore-figure] The { $thing } has **no effect**.
       *[ignore] The { $thing } tile has **no effect**.
    }
example-repair = You repair **{ $amount } damage**.
example-die = The die shows { $number }.
example-chance = Chance decides.
example-figure-enters = { NOUN($figure, with: "a") } comes onto the map.
example-figure-leaves = The { $figure } goes back beside the map.
example-figure-hit = The { $figure } is **hit**, and goes back beside the map.
example-figure-home = The { $figure } is **home**, and leaves the map.
example-figure-turn = The { $figure } turns to point { $heading }.
example-figures-turn = Each { $figure } turns.
example-towed = The { $figure } goes along.
example-unhitched = Nothing goes along.
example-meet = The { $vehicle } and the { $figure } meet.
example-tile =
    { $how ->
        [rotate] The { $tile } tile is rotated.
        [fill] The { $tile } tile fills a gap.
        [remove] The { $tile } tile is removed, and leaves a hole.
       *[replace] The { $tile } tile is replaced from the tile deck.
    }
# $tiles is a list of names.
example-tiles-swap = Two tiles change places: { $tiles }.
example-tiles-chart =
    { $count ->
        [one] A new tile is laid: { $tiles }.
       *[other] New tiles are laid: { $tiles }.
    }
example-flip = **{ $card }** is turned up.
example-discard = **{ $card }** is discarded.
example-deliver = **{ $card }** is delivered.
# What the reward does follows, in whole sentences.
example-reward = Reward:
example-carried-out = **{ $card }** is carried out.
example-next-round = Its rule will hold next round.
example-talk = You may talk.
example-draw =
    Everyone draws { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
example-redraw =
    { $whose ->
        [all] Everyone draws a new hand.
       *[one] One player draws a new hand.
    }
example-show =
    { $whose ->
        [all] Everyone shows their hand.
       *[one] One player shows their hand.
    }
example-time =
    { $way ->
        [more] The time deck grows by { $count }.
       *[fewer] The time deck shrinks by { $count }.
    }
example-tokens =
    { $way ->
        [more] The row gains a slot.
       *[fewer] The row loses its last slot.
    }
example-mark =
    { $how ->
        [cancel] The card in slot { $slot } is cancelled.
        [double] The card in slot { $slot } will act twice.
        [invert] The card in slot { $slot } will do the opposite.
       *[reveal] The card in slot { $slot } is shown.
    }
example-swap = The cards in slots { $slot } and { $second } change places.
example-reorder = The waiting cards are rearranged.
example-replace = The card in slot { $slot } is replaced.
example-end =
    { $how ->
        [won] **You win.**
        [round] The round ends at once.
       *[lost] **You lose.**
    }

## A whole round

example-round = A whole round
# $players is a list.
example-round-players =
    { $count ->
        [one] { $players } plays on the map from the setup.
       *[other] { $players } play on the map from the setup.
    }
example-round-starts = { $who } is the start player.
example-round-elsewhere = This round is played on another map, with no modules.
# $turns is a list: first example-takes, then example-takes-too.
example-filling = **Filling the row.** { $turns }.
example-takes = { $who } takes slot { $slot }
example-takes-too = { $who } slot { $slot }
# Under a card of the row: in which turn it was played. Very short.
example-turn =
    { $turn ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $turn }th
    }
example-round-ends = The row is discarded. { $who } filled slot 1, and so starts the next round.

## A visit, and a damage

example-visiting = A visit
example-take = **Take the tile**, and lay one from the tile deck under the { $vehicle }.
example-hurt = Taking damage
example-harm-off-road = No road joins those tiles, so the round will end with damage.
example-harm-wrap = It has wrapped round an edge.
example-harm-edge = The { $vehicle } would leave the map.
example-harm-blocked = The { $tile } tile is in the way.
example-harm-barred = The way is blocked.
example-harm-heading = The { $vehicle } points { $heading }, but the arrow of { $tile } points { $arrow }.
example-harm-height = The { $gauge } is { $value }, too low for the { $tile } tile, of height { $height }.
example-harm-track = The next tile was rotated, so the track ends.
example-stays = The { $vehicle } stays where it is.
# $cards is a list of names.
example-remove =
    { $amount ->
        [one] **1 damage.** Remove the top health card, { $cards }, but keep it in view.
       *[other] **{ $amount } damage.** Remove the top { $amount } health cards, { $cards }, but keep them in view.
    }
example-wrecked = **{ $amount } damage.** No health card is left, so **you lose**.
# $text is what the card says.
example-handicap = **{ $card }** now applies too: { $text }
example-handicaps = { $cards } are uncovered. Each applies as well.

## Speedup, a collision, a GPS card and a module

example-speedup = { $who } played **{ $card }**. It is turned up, and { $chooser } chooses.
example-speedup-add = **Either add** token { $slot }: { $who } fills its slot, and draws.
example-speedup-remove =
    {""}**Or remove** token { $slot }: only { $count ->
        [one] 1 card is
       *[other] { $count } cards are
    } carried out.
example-collision = A collision
example-collision-leaves = **A1: { $card }.** Team A's { $vehicle } leaves the tile that they shared.
example-collision-follows = **B1: { $card }.** Team B's follows, and enters the tile where A's stands.
example-collision-hurts = **A collision!** Each team takes { $amount } damage. Both pawns stay there.
example-gps = A GPS card
example-gps-drawn = **{ $card }** is drawn, and laid down pointing { $heading }. That fixes its squares for the round.
example-gps-good = That is a good square.
example-gps-bonus = **The round ends.** The bonus applies: { $text }
example-module = { $name } in play
example-module-opening = Each picture is a moment of its own.
example-round-begins = **A round begins.**
example-at-setup = **Before the first round.**
example-round-is-over = **A round ends.**

## Junctions, in close-up

closeup-sign = The { $gauge } shows { $value }. Take the **matching exit**.
closeup-choice =
    The { $gauge } shows { $value }. **{ $count ->
        [2] Two
       *[other] Three
    } exits match**, so choose.
closeup-no-sign = An exit with **no sign** always comes first.
closeup-no-match = The { $gauge } shows { $value }. **No exit matches**, so choose.

## What a picture shows. These are read aloud, and not printed.

shown-world = The world of { $game }
# Read aloud for an icon that only adorns the words beside it.
shown-emblem = Emblem
shown-card = The { $name } card
shown-tile = The { $name } tile
shown-deck = { $deck } cards: { $names }
shown-squares = Good squares: { $good }. Bad squares: { $bad }.
shown-square =
    { $square ->
        [ahead] ahead
        [ahead-left] ahead on the left
        [ahead-right] ahead on the right
        [left] on the left
        [right] on the right
        [behind-left] behind on the left
        [behind-right] behind on the right
       *[behind] behind
    }
shown-no-squares = none
shown-junction = The { $vehicle } enters the { $tile } tile.
shown-slot = The card in slot { $slot }, and the map after it.
shown-map = The map afterwards.
shown-row = The row.
shown-taken = { $tile }, off the map.
shown-health = The health deck.
shown-healths = Both teams' health decks.
shown-lost =
    { $count ->
        [one] 1 lost card
       *[other] { $count } lost cards
    } beside the deck.
shown-gps = The GPS card.
shown-gps-squares = The GPS card, and its squares on the map.
