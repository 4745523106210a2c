### The rulebook's played examples, and what its pictures show to those who can't see them.
### A caption is several of these sentences in a row. $who is a player.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Players go by the animals on their markers.

# en: { $animal ->
# en:     [fish] Fish
# en:     [rabbit] Rabbit
# en:     [tortoise] Tortoise
# en:     [owl] Owl
# en:     [butterfly] Butterfly
# en:     [duck] Duck
# en:     [penguin] Penguin
# en:     [ladybug] Ladybug
# en:     [elephant] Elephant
# en:    *[cat] Cat
# en: }
example-player =

## How things stand

# en: The { $vehicle } points { $heading }.
example-points =

# en: { $kind ->
# en:     [compass] The { $gauge } points { $value }.
# en:     [dial] The { $gauge } shows { $value }.
# en:    *[scale] The { $gauge } is { $value }.
# en: }
example-shows =

# en: Slot { $slot } is odd.
example-slot-odd =

# en: Slot { $slot } is even.
example-slot-even =

## Who or what decides

# note: The name of the card, tile or rule that acts.
# en: **{ $name }.**
example-name =

# en: { $who } chooses.
example-chooses =

# en: { $who } chooses the way.
example-chooses-way =

# en: { $who } chooses an exit.
example-chooses-exit =

# en: { $who } picks one of the exits that match.
example-chooses-match =

# en: The { $gauge } picks the { $value } exit.
example-switch =

## What happens. $mover is the vehicle or a figure, and $way one of the first two.

# en: { $count ->
# en:     [one] 1 tile
# en:    *[other] { $count } tiles
# en: } { $heading }
example-way =

# note: $headings are joined with example-then.
# en: { $count } tiles, { $headings }
example-way-bent =

# en: { $others } then { $last }
example-then =

# en: The { $mover } moves { $way }.
example-moves =

# en: The { $mover } moves { $way }, and now points { $heading }.
example-moves-and-points =

# en: The { $mover } jumps to another tile.
example-jumps =

# en: The { $vehicle } turns to point { $heading }.
example-turns =

# en: That is off the road.
example-off-road =

# en: The { $gauge } goes from { $old } to { $new }.
example-gauge =

# en: It enters { $tile }: **a visit!**
example-visit =

# en: It stops on { $tile }: **a visit!**
example-visit-stop =

# en: It enters { $tile }, pointing the way of its arrow: **a visit!**
example-visit-arrow =

# en: It enters { $tile } at exactly its height, { $height }: **a visit!**
example-visit-height =

# en: You take { $tile }.
example-collect =

# en: You take **{ $amount } damage**.
example-damage =

# en: The damage is ignored.
example-shielded =

# en: You repair **{ $amount } damage**.
example-repair =

# en: The die shows { $number }.
example-die =

# en: The lot falls on option { $number } of { $options }.
example-lot =

# en: { NOUN($figure, with: "a") } comes onto the map.
example-figure-enters =

# en: The { $figure } goes back beside the map.
example-figure-leaves =

# en: The { $figure } is **home**, and leaves the map.
example-figure-home =

# en: The { $figure } turns to point { $heading }.
example-figure-turn =

# en: The { $vehicle } and the { $figure } meet.
example-meet =

# en: { $how ->
# en:     [rotate] The { $tile } tile is rotated.
# en:     [swap] The { $tile } tile changes places.
# en:     [chart] The { $tile } tile is laid.
# en:     [fill] The { $tile } tile fills a gap.
# en:     [remove] The { $tile } tile is removed, and leaves a hole.
# en:    *[replace] The { $tile } tile is replaced from the tile deck.
# en: }
example-tile =

# en: **{ $card }** is turned up.
example-flip =

# en: **{ $card }** is discarded.
example-discard =

# en: **{ $card }** is delivered.
example-deliver =

# en: **{ $card }** is carried out.
example-carried-out =

# en: Its rule will hold next round.
example-next-round =

# en: You may talk.
example-talk =

# en: Everyone draws { $count ->
# en:     [one] 1 card
# en:    *[other] { $count } cards
# en: }.
example-draw =

# en: { $whose ->
# en:     [all] Everyone draws a new hand.
# en:    *[one] One player draws a new hand.
# en: }
example-redraw =

# en: { $whose ->
# en:     [all] Everyone shows their hand.
# en:    *[one] One player shows their hand.
# en: }
example-show =

# en: { $way ->
# en:     [more] The time deck grows by { $count }.
# en:    *[fewer] The time deck shrinks by { $count }.
# en: }
example-time =

# en: { $way ->
# en:     [more] The row gains a slot.
# en:    *[fewer] The row loses its last slot.
# en: }
example-tokens =

# en: { $how ->
# en:     [cancel] The card in slot { $slot } is cancelled.
# en:     [double] The card in slot { $slot } will act twice.
# en:     [invert] The card in slot { $slot } will do the opposite.
# en:    *[reveal] The card in slot { $slot } is shown.
# en: }
example-mark =

# en: The cards in slots { $slot } and { $second } change places.
example-swap =

# en: The waiting cards are rearranged.
example-reorder =

# en: The card in slot { $slot } is replaced.
example-replace =

# en: { $how ->
# en:     [won] **You win.**
# en:     [round] The round ends at once.
# en:    *[lost] **You lose.**
# en: }
example-end =

## A whole round

# en: A whole round
example-round =

# note: $players is a list.
# en: { $count ->
# en:     [one] { $players } plays on the map from the setup.
# en:    *[other] { $players } play on the map from the setup.
# en: }
example-round-players =

# en: { $who } is the start player.
example-round-starts =

# note: $turns is a list: first example-takes, then example-takes-too.
# en: **Filling the row.** { $turns }.
example-filling =

# en: { $who } takes slot { $slot }
example-takes =

# en: { $who } slot { $slot }
example-takes-too =

# note: Under a card of the row: in which turn it was played. Very short.
# en: { $turn ->
# en:     [1] 1st
# en:     [2] 2nd
# en:     [3] 3rd
# en:    *[other] { $turn }th
# en: }
example-turn =

# en: The row is discarded. { $who } filled slot 1, and so starts the next round.
example-round-ends =

## A visit, and a damage

# en: A visit
example-visiting =

# en: **Take the tile**, and lay one from the tile deck under the { $vehicle }.
example-take =

# en: Taking damage
example-hurt =

# en: No road joins those tiles, so the round will end with damage.
example-harm-off-road =

# en: It has wrapped round an edge.
example-harm-wrap =

# en: The { $vehicle } would leave the map.
example-harm-edge =

# en: The { $tile } tile is in the way.
example-harm-blocked =

# en: The { $vehicle } points { $heading }, but the arrow of { $tile } points { $arrow }.
example-harm-heading =

# en: The { $gauge } is { $value }, too low for the { $tile } tile, of height { $height }.
example-harm-height =

# en: The next tile was rotated, so the track ends.
example-harm-track =

# en: The { $vehicle } stays where it is.
example-stays =

# note: $cards is a list of names.
# en: { $amount ->
# en:     [one] **1 damage.** Remove the top health card, { $cards }, but keep it in view.
# en:    *[other] **{ $amount } damage.** Remove the top { $amount } health cards, { $cards }, but keep them in view.
# en: }
example-remove =

# en: **{ $amount } damage.** No health card is left, so **you lose**.
example-wrecked =

# note: $text is what the card says.
# en: **{ $card }** now applies too: { $text }
example-handicap =

# en: { $cards } are uncovered. Each applies as well.
example-handicaps =

## Speedup, a collision, a GPS card and a module

# en: { $who } played **{ $card }**. It is turned up, and { $chooser } chooses.
example-speedup =

# en: **Either add** token { $slot }: { $who } fills its slot, and draws.
example-speedup-add =

# en: {""}**Or remove** token { $slot }: only { $count ->
# en:     [one] 1 card is
# en:    *[other] { $count } cards are
# en: } carried out.
example-speedup-remove =

# en: A collision
example-collision =

# en: **A1: { $card }.** Team A's { $vehicle } leaves the tile that they shared.
example-collision-leaves =

# en: **B1: { $card }.** Team B's follows, and enters the tile where A's stands.
example-collision-follows =

# en: **A collision!** Each team takes { $amount } damage. Both pawns stay there.
example-collision-hurts =

# en: A GPS card
example-gps =

# en: **{ $card }** is drawn, and laid down pointing { $heading }. That fixes its squares for the round.
example-gps-drawn =

# en: That is a good square.
example-gps-good =

# en: **The round ends.** The bonus applies: { $text }
example-gps-bonus =

# en: { $name } in play
example-module =

# en: Each picture is a moment of its own.
example-module-opening =

# en: **A round begins.**
example-round-begins =

# en: **A round ends.**
example-round-is-over =

## Junctions, in close-up

# en: The { $gauge } shows { $value }. Take the **matching exit**.
closeup-sign =

# en: The { $gauge } shows { $value }. **{ $count ->
# en:     [2] Two
# en:    *[other] Three
# en: } exits match**, so choose.
closeup-choice =

# en: An exit with **no sign** always comes first.
closeup-no-sign =

# en: The { $gauge } shows { $value }. **No exit matches**, so choose.
closeup-no-match =

## What a picture shows. These are read aloud, and not printed.

# en: The world of { $game }
shown-world =

# note: Read aloud for an icon that only adorns the words beside it.
# en: Emblem
shown-emblem =

# en: The { $name } card
shown-card =

# en: The { $name } tile
shown-tile =

# en: { $deck } cards: { $names }
shown-deck =

# en: Good squares: { $good }. Bad squares: { $bad }.
shown-squares =

# en: { $square ->
# en:     [ahead] ahead
# en:     [ahead-left] ahead on the left
# en:     [ahead-right] ahead on the right
# en:     [left] on the left
# en:     [right] on the right
# en:     [behind-left] behind on the left
# en:     [behind-right] behind on the right
# en:    *[behind] behind
# en: }
shown-square =

# en: none
shown-no-squares =

# en: The { $vehicle } enters the { $tile } tile.
shown-junction =

# en: The card in slot { $slot }, and the map after it.
shown-slot =

# en: The map afterwards.
shown-map =

# en: The row.
shown-row =

# en: { $tile }, off the map.
shown-taken =

# en: The health deck.
shown-health =

# en: Both teams' health decks.
shown-healths =

# en: { $count ->
# en:     [one] 1 lost card
# en:    *[other] { $count } lost cards
# en: } beside the deck.
shown-lost =

# en: The GPS card.
shown-gps =

# en: The GPS card, and its squares on the map.
shown-gps-squares =
