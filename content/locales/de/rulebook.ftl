### The rulebook. Bold is **two stars**, and italic *one*.
### A variable that is named like a number of the rules, such as $hand or $slots, holds that number.
### But $collectibles is the game's word for them, and $needed is how many win.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Chapters

# en: Naivigation: { $game } rulebook
book-title =

# en: The rules of an unofficial edition of Naivigation, a game by Pandaqi (Tiamo Pastoor).
book-description =

# en: Contents
book-contents =

# en: In the box
book-chapter-box =

# en: Setting up
book-chapter-setup =

# en: Playing a round
book-chapter-round =

# en: Moving, visiting and damage
book-chapter-driving =

# en: Cards and special tiles
book-chapter-cards =

# en: Playing in teams
book-chapter-teams =

# en: Easier and harder
book-chapter-variants =

# en: Expansion: Action cards
book-chapter-actions =

# en: Expansion: GPS cards
book-chapter-gps =

# en: Expansion: Time cards
book-chapter-time =

# en: Our rulings
book-chapter-rulings =

# en: Every card and tile
book-chapter-index =

# en: Quick reference
book-chapter-reference =

# en: In your game
book-in-your-game =

# en: In your game: { $count ->
# en:     [one] 1 card
# en:    *[other] { $count } cards
# en: }
book-cards-in-your-game =

# en: Example: { $title }
book-example =

# note: After words that point to another chapter.
# en: (page { $page })
book-see-page =

# en: The rest of the cards and tiles are in the index
book-the-rest =

## The cover

# en: who all steer one { $vehicle }
book-fact-players =

# en: Visit { $needed ->
# en:     [one] 1 { $collectible }
# en:    *[other] { $needed } { $collectibles }
# en: }
book-fact-goal =

# en: before your health runs out
book-fact-goal-more =

# en: No talking
book-fact-silence =

# en: not even a raised eyebrow
book-fact-silence-more =

# en: Naivigation was designed by **Pandaqi (Tiamo Pastoor)**. This edition is unofficial. The shared rules are the designer's; the wording, the art, the rulings and most of the cards are not.
book-credit =

## Setting up

# en: **You win or lose together.** Each round you lay a row of cards face down, in silence, and the { $vehicle } then does exactly what they say. Visit { $needed ->
# en:     [one] the { $collectible }
# en:    *[other] all { $needed } { $collectibles }
# en: } before it is wrecked.
book-welcome =

# en: { $kind ->
# en:     [tiles] map { $count ->
# en:         [one] tile
# en:        *[other] tiles
# en:     }
# en:     [vehicle] vehicle { $count ->
# en:         [one] card
# en:        *[other] cards
# en:     }
# en:     [health] health { $count ->
# en:         [one] card
# en:        *[other] cards
# en:     }
# en:     [aids] player { $count ->
# en:         [one] aid
# en:        *[other] aids
# en:     }
# en:     [instruction] instruction { $count ->
# en:         [one] token
# en:        *[other] tokens
# en:     }
# en:     [start-player] { $count ->
# en:         [one] crown
# en:        *[other] crowns
# en:     }
# en:     [player] player { $count ->
# en:         [one] marker
# en:        *[other] markers
# en:     }
# en:     [pawn] { $count ->
# en:         [one] pawn
# en:        *[other] pawns
# en:     }
# en:     [track] { $count ->
# en:         [one] gauge
# en:        *[other] gauges
# en:     }
# en:     [marker] gauge { $count ->
# en:         [one] marker
# en:        *[other] markers
# en:     }
# en:     [figure] { $count ->
# en:         [one] figure
# en:        *[other] figures
# en:     }
# en:    *[card] other { $count ->
# en:         [one] card
# en:        *[other] cards
# en:     }
# en: }
book-piece =

# en: Draw pile
book-spread-pile =

# en: Health deck
book-spread-health =

# en: Tile deck
book-spread-map =

# en: The row
book-spread-row =

# en: A hand
book-spread-hand =

# en: The table before the first turn: the map with the pawn on its starting tile, the decks, the empty row and a hand.
book-spread-alt =

# en: Each expansion has cards of its own. You need none of them to begin.
book-box-more =

# en: **Map.** Lay { $tiles } tiles face up, { $rows } by { $columns }, among them the starting tile ({ $start }) and the { $needed } starred { $collectibles }.
book-setup-map =

# en: Copy a setup sheet or this picture, or place them at random, turned any way. The top is north.
book-setup-map-free =

# en: Copy a setup sheet or this picture, or turn them until roads lead to every { $collectible }. The top is north.
book-setup-map-roads =

# en: Copy a setup sheet or this picture, or turn them until rails lead to every { $collectible }. The top is north.
book-setup-map-rails =

# note: $names is a list of tiles' names.
# en: Keep { $spares } { $names } tiles aside as the **tile deck**, to fill gaps later.
book-setup-spares =

# en: **Pawn.** Put one pawn on the starting tile, and spin it to point at a random { $at ->
# en:     [corner] side or corner
# en:     [track] side that has track
# en:    *[side] side
# en: }.
book-setup-pawn =

# note: $starts is a list of the next two.
# en: { $count ->
# en:     [one] **Gauge.** Lay it out with its marker.
# en:    *[other] **Gauges.** Lay each out with its marker.
# en: } Start { $starts }.
book-setup-gauges =

# en: the { $gauge } at { $value }
book-gauge-at =

# en: the { $gauge } wherever its marker lands when you drop it
book-gauge-random =

# en: Line up N with the top of the map.
book-setup-compass =

# en: **Draw pile.** Shuffle all the vehicle cards into one pile.
book-setup-pile =

# en: **Draw pile.** Shuffle all the vehicle cards, without { $names }, into one pile.
book-setup-pile-without =

# en: Lay it **face up**: seeing what the others draw is your one clue. Everyone draws a hand of { $hand }, then hides it.
book-setup-pile-up =

# en: Lay it **face down** (without Discuss, face up). Everyone draws a hand of { $hand }, and hides it.
book-setup-pile-down =

# en: **Health.** Shuffle all the health cards, and stack { $health } **face up**. The top card's **handicap** is a rule that you obey from the first turn.
book-setup-health =

# en: **Row.** Lay out instruction tokens 1 to { $slots }: below each is a **slot**. Everyone takes one animal's markers, lowest numbers first, and keeps one in view. Anyone may be the **start player**, and takes the crown.
book-setup-row =

## A round

# en: **No talking.** You may not communicate about the game in any way: no words, signs or meaningful looks. But do watch what the others draw, and which slots they take.
book-no-talking =

# en: **Fill the row.** Take turns clockwise, beginning with the start player. On your turn, put one card from your hand **face down** into **any empty slot**, set one of your markers by it, and draw back up to { $hand ->
# en:     [one] 1 card
# en:    *[other] { $hand } cards
# en: }. Keep going until no slot is empty. Some of you may get more turns than others.
book-fill =

# en: **Carry it out.** Turn the cards up **one at a time, from left to right**. Each is an **instruction**: do what it says, however much it hurts, before you turn up the next.
book-carry-out =

# en: In this game, **whoever played a card** makes any choice that comes of it, alone and in silence.
book-chooser-player =

# en: The **start player** makes any choice that a card or a tile asks for, alone and in silence.
book-chooser-start =

# en: **Tidy up.** Whoever filled **slot 1** is the next start player, and takes the crown. Discard the row, take your markers back, and begin a new round. When the draw pile runs out, shuffle the discards into a new one.
book-tidy =

# en: **You win** as soon as you have { $needed ->
# en:     [one] the { $collectible }
# en:    *[other] all { $needed } { $collectibles }
# en: }.
book-win =

# en: **You lose** at once if the health deck is empty.
book-lose =

## Moving

# en: { $headings ->
# en:     [8] The pawn's tip shows its **heading**: one of the four sides or four corners of its tile.
# en:    *[other] The pawn's tip shows its **heading**.
# en: }
book-heading =

# en: Forward, left and right are as it sees them.
book-as-it-sees =

# en: The { $vehicle } moves **one tile at a time**, never diagonally, and a blocked step ends the move.
book-steps =

# en: Pointing **at a corner**, it steps across either side next to that corner, and keeps its heading: pointing north-east, it goes north or east. Choose anew for each step.
book-corner =

# en: In the example, { NOUN($vehicle, with: "a") } that points at a corner steps across either side next to that corner.
book-corner-first =

# en: The **nearest** { $collectible } is the fewest steps away, not counting ways over an edge. Choose any step that brings you closer to a nearest one. Your heading stays as it is.
book-nearest =

# en: Moving with the { $gauge }, the { $vehicle } goes **the way that the { $gauge } points**, whatever its own heading, and doesn't turn. With the marker on N, it goes north.
book-compass =

# en: Some cards move the { $vehicle } that many tiles.
book-distance =

# en: Some cards move the { $vehicle } that many tiles: below 0, backward, without turning.
book-distance-backward =

# en: { $count ->
# en:     [one] The marker stays put between rounds.
# en:    *[other] The markers stay put between rounds.
# en: }
book-gauges-keep =

# en: The { $vehicle } goes straight on, even at a bend: it turns only when it is told to. A step is **on the road** if a road joins the two tiles. Any other step is allowed, but you pay for it at the round's end.
book-roads =

# en: The { $vehicle } always **points at the exit that it will leave by**. As it enters a tile, turn it to the far end of its track. When it **turns around**, it stays on its tile, as if it had just come in by that exit.
book-rails =

# en: As the { $vehicle } **enters a junction**, look at the other exits. Point it at one with **no sign**, or else at one whose **sign matches the { $gauge }**. If several do, choose.
book-switch =

# en: If none does, choose any.
book-switch-no-match =

# en: Changing the { $gauge } after that doesn't turn it.
book-switch-later =

# en: As it **enters a junction**, where tracks fork, choose any exit but the one that it came in by.
book-junction =

# en: To enter a tile, your { $gauge } must be **above its height**, the number in its corner (0 if it has none). Only entering counts: sinking over a tile does no harm.
book-altitude =

# en: A move “at any height” is never too low.
book-any-height =

# en: The map **wraps**: leave by one edge, and you come in at the opposite one{ $damage ->
# en:     [0] {""}
# en:    *[other] , for { $damage } damage
# en: }.
book-wrap =

## Visiting and damage

# en: Visiting { NOUN($collectible, with: "a") }
book-visiting =

# en: Only your heading counts, not the side that you come from.
book-only-heading =

# en: Only here is it safe to come in that low. Any higher, and you just pass over.
book-only-here =

# en: Passing through doesn't count.
book-not-passing =

# en: On a visit, **take the tile**, and fill the gap from the tile deck{ $network ->
# en:     [rails] , any way round
# en:    *[other] {""}
# en: }.
book-take =

# en: The { $vehicle } stays there with its heading, and { $visit ->
# en:     [stop] the row goes on
# en:    *[enter] the rest of its move and the row go on
# en: }.
book-after-visit =

# en: Damage
book-damage =

# en: For each damage, **remove the top health card**. The next applies at once, and **every handicap seen so far stays in force**. A repair puts one back.
book-lose-health =

## Cards and special tiles

# en: Special tiles
book-special-tiles =

# en: A special tile acts each time that you enter it, even in the middle of a move, and then the move goes on. If the tile moves you, the one that you come to doesn't act.
book-special =

# en: Cards that help
book-shared-cards =

# en: You may play with or without each kind.
book-shared =

# en: With it in the deck, the draw pile lies face down all game.
book-note-discuss =

# en: { $chooser ->
# en:     [player] Its player picks on reveal.
# en:    *[start] The start player picks on reveal.
# en: }
book-note-wildcard =

# en: A card left without a token is not carried out, and a new slot is filled at once.
book-note-speedup =

# en: In this game
book-in-this-game =

## Teams

# en: Sit alternately, A and B.
book-teams-seats =

# en: Each team has a pawn, a row of { $slots ->
# en:     [one] 1 slot
# en:    *[other] { $slots } slots
# en: } and a start player. Both pawns begin on the starting tile. You share the map and the draw pile.
book-teams-own =

# en: Each team has its own { $gauge }.
book-teams-gauge-own =

# en: There is one { $gauge } for both.
book-teams-gauge-shared =

# en: Both face **the same handicaps**. Lay the health cards in one line, with a marker for each team on the first. For each damage, that team's marker moves one card on. Past the last, it is wrecked.
book-teams-health =

# en: Each team **fills its own row**, clockwise from its own start player. Both may do so at the same time.
book-teams-fill =

# en: Carry the cards out **alternately**: A1, B1, A2, B2 and so on.
book-teams-carry-out =

# en: Entering the other { $vehicle }'s tile is a **collision**: { $collision_damage } damage to each team.
book-teams-collision =

# en: A team **wins at once** when it has { $team_collectibles ->
# en:     [one] 1 { $collectible }
# en:    *[other] { $team_collectibles } { $collectibles }
# en: }, or when the other team is wrecked.
book-teams-win =

## Easier and harder

# en: Mix these as you like, but add the expansions one at a time.
book-variants =

# en: Easier
book-easier =

# en: More information, less luck
book-less-luck =

# en: Harder
book-harder =

# en: **Hidden health.** The health deck lies face down, so you start with no handicap.
book-hidden-health =

# en: **More health.** Use more than { $health } health cards.
book-more-health =

# en: **Discuss.** Shuffle these cards in, for a chance to talk now and then.
book-with-discuss =

# en: **Action cards.** Add that expansion
book-with-actions =

# en: **A reward.** After each { $collectible }, everyone may draw one more card and show their hand, in silence.
book-collect-reward =

# en: **Table talk.** You may talk after each round, but not name your cards.
book-round-talk =

# en: **Less health.** Use fewer than { $health } health cards.
book-less-health =

# en: **Random start.** Draw the start player by lot each round.
book-random-start =

# en: **Brief talks.** Discuss may go only into the first or the last slot.
book-discuss-at-ends =

# en: **Holes.** A collected tile is not replaced. The hole can't be entered, and trying costs { $hole_damage } damage.
book-holes =

## The expansions

# en: Tricks for when a plan goes wrong. Draw **{ $min_actions } to { $max_actions }** of them at random, and use them in one of two ways.
book-actions =

# en: **Public**, the simpler way. They lie face up. Anyone may use one at any time, and it is then gone for good.
book-actions-public =

# en: **Mixed**, the harder way. Shuffle them into the draw pile. They go into the row like vehicle cards, and act when they are turned up. Those marked *face up* are played face up, and act at once. The start player makes their choices.
book-actions-mixed =

# en: A **waiting** instruction is a card in the row whose turn has yet to come. In any expansion, leave out a card whose label asks for another that you aren't using, such as *with GPS*.
book-waiting =

# en: Advice that is worth taking. Shuffle the GPS cards into a pile.
book-gps =

# en: **Draw one as each round begins.** It shows the { $vehicle } and the squares around it. Lay it down turned the way that the { $vehicle } points.
book-gps-draw =

# en: Visit any **good** square (green, with a tick), and you get the card's bonus **at the round's end**. Visit any **bad** square (red, with a cross), and you get its penalty then. Passing through is enough.
book-gps-squares =

# en: Some effects apply to the **next round**. Such a card stays face up until that round is over, as a reminder.
book-gps-next =

# en: For groups that drive too carefully. Make a face-down deck of **{ $time }** random time cards.
book-time =

# en: **Reveal one as each round begins.** If there is none left to reveal, you lose.
book-time-reveal =

# en: The start player handles them and makes their choices, in silence.
book-time-start =

# en: You may pay for each damage that you didn't choose with **{ $time_per_damage ->
# en:     [one] 1 time card
# en:    *[other] { $time_per_damage } time cards
# en: }**, in place of a health card.
book-time-pay =

# en: An **offer** may be taken or left. A **rule** holds all round, and any condition in it is checked at the round's end. An **event** must happen, before or after the round as the start player chooses.
book-time-kinds =

## Our rulings

# en: These are **not the designer's rules**. They are how this edition settles what those leave open, so look here only when a question comes up.
rulings-lead =

# en: Players and health
rulings-health =

# en: **The usual game.** { $who } Wildcard and Speedup are in, and everything else is out.
ruling-usual =

# en: **The last card.** { $health ->
# en:     [one] With 1 health card, the first damage loses.
# en:    *[other] With { $health } health cards, it takes { $health } damage to lose: uncovering the last card is not yet the end.
# en: } With hidden health, each damage turns the removed card face up, and its handicap starts then.
ruling-last-card =

# en: **A new handicap** applies at once, even in mid-row. One that changes how the row is laid out waits for the next round.
ruling-new-handicap =

# en: **A repair** puts back the health card that was removed last, which lifts the newest handicap. Health never rises above where it began.
ruling-repair =

# en: **Damage that you chose** is damage named on an offer or a public action that you took. Time cards can't pay for it, and no card lets you ignore it.
ruling-chosen =

# en: Hands and the row
rulings-row =

# en: **An empty pile** of vehicle or GPS cards is rebuilt from its shuffled discards. With no discards either, nobody draws.
ruling-empty-pile =

# en: **The newer card wins** where two disagree. If they leave you no legal play, ignore the oldest for that turn, as few as you need to.
ruling-newer-wins =

# en: **With no cards** in hand, you fill the slot from the draw pile. A card played unseen may go wherever any card could.
ruling-no-cards =

# en: **Words on cards.** The “vehicle” is the { $vehicle }, and a “collectible” is { NOUN($collectible, with: "a") }. A card “that moves” or “that turns” is any that can do so, but never a Wildcard.
ruling-words =

# en: Of two middle slots, the left one is meant.
ruling-middle =

# en: **A lowered hand limit** makes nobody discard. You just draw no more until you are below the limit.
ruling-hand-limit =

# en: You keep a reward's extra card in the same way.
ruling-reward =

# en: **Who played where** is public. A moved card keeps its player, and whoever first filled slot 1 starts the next round. If nobody filled it, the start player stays.
ruling-who-played =

# en: **Speedup** changes the rightmost token, for the rest of the game. Whoever fills a new slot then draws. If a handicap adds the slot, the start player fills it.
ruling-speedup =

# en: **A new slot** is carried out in its turn, or next if its turn has passed, as when the row runs backward. A removed slot loses its card, so one that is added back is filled anew.
ruling-new-slot =

# en: **A card that sets the row's length**, like Short Fuse, sets it as each round begins. A Speedup then changes only that round's row, until that card is gone.
ruling-fixed-row =

# en: **A Wildcard** can't stand for an action card, nor for another Wildcard. Carried out twice, it is the same card both times.
ruling-wildcard =

# en: **By lot.** Shake one marker of each player in your hands, and take one without looking. For any other random choice, number the options, and draw from the spare instruction tokens.
ruling-lot =

# en: On the map
rulings-map =

# en: **Each step** of a move is settled by itself: damage first, then the tile's effect, then a visit. A blocked step ends the move, and costs only its own damage.
ruling-step =

# en: **A move goes on** after a visit or a special tile, from wherever the { $vehicle } is then, for the steps that it had left. Forward is always the way that the pawn points now.
ruling-move-goes-on =

# en: **Counting turns.** Every change of heading is one turn, large or small. To keep count, push a card up a little whenever it turns the { $vehicle }.
ruling-turns =

# en: Following the track is not a turn. A turn left or right points the { $vehicle } at the next exit that way.
ruling-turns-on-rails =

# en: **Where the round began.** If a card will need to know, put the crown on that tile, pointing the way that the { $vehicle } does. Going back there restores only the tile and the heading, and no gauge.
ruling-began =

# en: **No chains.** A tile's effect, or a jump, sets off no other tile.
ruling-no-chains =

# en: **To rotate a tile**, turn it any way that you like. It is unoccupied if no pawn is on it. Tiles that touch only at a corner are not next to each other.
ruling-rotate =

# en: **The tile deck** is made of plain tiles that you can cross from any side, and never has { NOUN($collectible, with: "a") } or a starting tile.
ruling-tile-deck =

# en: **Holes.** If a hole opens under the { $vehicle }, it may still leave. If no way is left to { NOUN($collectible, with: "a") } that you need, you lose.
ruling-holes =

# en: Teams
rulings-teams =

# en: **Teams share** the draw pile and the public actions, so if either must hide the pile, it is face down for both. Each has its own health, time deck and GPS card. The longer row finishes alone.
ruling-teams-share =

# en: **Only entering** collides, so pawns may share a tile. If both teams lose at once, the one with more { $collectibles } wins, and equal numbers draw.
ruling-teams-collide =

# en: Expansions
rulings-expansions =

# en: **An action** acts at most once a round. One that was played face up keeps its slot, but doesn't act again. Whoever uses a public one, at any time, makes its choices.
ruling-action =

# en: **The opposite** of a card takes each step the other way, swaps left and right, and swaps more and less on a gauge. Anything else on it, such as a Speedup's slot, stays as it is.
ruling-opposite =

# en: **GPS squares** are fixed by the { $vehicle }'s tile and heading as the round begins. Bonus and penalty can both apply, once each and in that order, at the round's end.
ruling-gps =

# en: A diagonal counts as the straight heading to its left.
ruling-gps-diagonal =

# en: A square off the map { $edge ->
# en:     [wrap] wraps, as the map does
# en:    *[wall] can't be visited
# en: }.
ruling-gps-edge =

# en: **Time** is revealed before GPS, and { $time } cards give { $time } full rounds. Pay for each damage in full or not at all. The cards that you pay with have no effect. To regain a time card, put the oldest discard under the deck.
ruling-time =

# en: **A round ends** in this order: { $network ->
# en:     [roads] damage for leaving the road, GPS
# en:    *[other] GPS
# en: }, then time rules and handicaps that look at the round (oldest first), then an event that was put off.
ruling-round-end =

## The index and the back page

# en: { $deck ->
# en:     [tiles] Map tiles
# en:     [vehicle] Vehicle cards
# en:     [health] Health cards
# en:     [action] Action cards
# en:     [gps] GPS cards
# en:     [time] Time cards
# en:    *[other] { $name } cards
# en: }
book-index-deck =

# en: Logbook
book-log =

# en: Date
book-log-date =

# en: Crew
book-log-crew =

# en: Variants
book-log-variants =

# en: { $collectibles }
book-log-taken =

# en: Rounds
book-log-rounds =

# en: **Win:** visit { $needed ->
# en:     [one] 1 { $collectible }
# en:    *[other] { $needed } { $collectibles }
# en: }.
book-brief-win =

# en: **Win:** visit { $needed ->
# en:     [one] 1 { $collectible }
# en:    *[other] { $needed } { $collectibles }
# en: } ({ $team_collectibles } in teams).
book-brief-win-teams =

# en: **Lose:** run out of health.
book-brief-lose =

# en: **Setup:** a map of { $rows } by { $columns }, a face-up health deck of { $health }, a row of { $slots } and a hand of { $hand }.
book-brief-setup =

# en: A round
book-brief-round =

# en: With expansions
book-brief-expansions =

# en: **Before the round:** reveal a time card (if you can't, you lose), then a GPS card. **After it:** GPS bonus and penalty, then any conditions.
book-brief-before =

# en: { $time_per_damage ->
# en:     [one] 1 time card
# en:    *[other] { $time_per_damage } time cards
# en: } can pay for 1 damage.
book-brief-pay =

# en: Moving and visiting
book-brief-moving =

# en: To visit: { $rule }
book-brief-visit =

# en: Remove the top health card. Every handicap seen so far stays in force.
book-brief-damage =

## The signs in the cards' pictures. Each meaning stands beside its sign, and must be short.

# en: Signs on the cards
signs-title =

# en: A card's picture only sums up its words. If in doubt, go by the words.
signs-lead =

# en: Pale is before, bold is after
sign-ghost =

# en: A card that moves
sign-moving =

# en: A card that turns
sign-turning =

# en: The start player
sign-crown =

# en: { NOUN($collectible, with: "a") }
sign-coin =

# en: Take damage
sign-damage =

# en: Repair damage
sign-repair =

# en: Discard time cards
sign-time =

# en: Ignore damage
sign-shield =

# en: If this, then what it points at
sign-signpost =

# en: The price of what it points at
sign-price =

# en: After the round
sign-round-end =

# en: In the next round
sign-next-round =

# en: Not allowed
sign-ban =

# en: At most 2 (≥ is at least)
sign-bounds =

# en: By chance
sign-die =

# en: Open for all to see
sign-seen =

# en: Hidden
sign-unseen =

# en: Discard, and draw anew
sign-redraw =

# en: You must play this
sign-must =

# en: Don't draw yet
sign-no-draw =

# en: Carry it out now
sign-carry-out =

# en: Not carried out
sign-cancel =

# en: Does the opposite
sign-opposite =
