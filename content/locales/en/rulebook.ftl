### The rulebook. Bold is **two stars**, and italic *one*.
### A variable that is named like a number of the rules, such as $hand or $slots, holds that number.
### But $collectibles is the game's word for them, and $needed is how many win.

## Chapters

book-title = Naivigation: { $game } rulebook
book-description = The rules of an unofficial edition of Naivigation, a game by Pandaqi (Tiamo Pastoor).
book-contents = Contents
book-chapter-box = In the box
book-chapter-setup = Setting up
book-chapter-round = Playing a round
book-chapter-driving = Moving, visiting and damage
book-chapter-cards = Cards and special tiles
book-chapter-teams = Playing in teams
book-chapter-variants = Easier and harder
book-chapter-actions = Expansion: Action cards
book-chapter-gps = Expansion: GPS cards
book-chapter-time = Expansion: Time cards
book-chapter-rulings = Our rulings
book-chapter-index = Every card and tile
book-chapter-reference = Quick reference
book-in-your-game = In your game
# Beside a number of the rules. $name is a module that changes it.
book-with-module = With { $name }: { $count }
# Beside a step of the setup. $name is a module.
book-differs = Differs with { $name }
book-cards-in-your-game =
    In your game: { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
book-example = Example: { $title }
# After words that point to another chapter.
book-see-page = (page { $page })
book-the-rest = The rest of the cards and tiles are in the index

## The cover

book-fact-players = who all steer one { $vehicle }
book-fact-goal =
    Visit { $needed ->
        [one] 1 { $collectible }
       *[other] { $needed } { $collectibles }
    }
book-fact-goal-more = before your health runs out
book-fact-silence = No talking
book-fact-silence-more = not even a raised eyebrow
book-credit = Naivigation was designed by **Pandaqi (Tiamo Pastoor)**. This edition is unofficial. The shared rules are the designer's; the wording, the art, the rulings and most of the cards are not.

## Setting up

book-welcome = **You win or lose together.** Each round you lay a row of cards face down, in silence, and the { $vehicle } then does exactly what they say. Visit { $needed ->
        [one] the { $collectible }
       *[other] all { $needed } { $collectibles }
    } before your health runs out.
book-piece =
    { $kind ->
        [tiles] map { $count ->
            [one] tile
           *[other] tiles
        }
        [vehicle] vehicle { $count ->
            [one] card
           *[other] cards
        }
        [health] health { $count ->
            [one] card
           *[other] cards
        }
        [aids] player { $count ->
            [one] aid
           *[other] aids
        }
        [instruction] instruction { $count ->
            [one] token
           *[other] tokens
        }
        [start-player] { $count ->
            [one] crown
           *[other] crowns
        }
        [player] player { $count ->
            [one] marker
           *[other] markers
        }
        [pawn] { $count ->
            [one] pawn
           *[other] pawns
        }
        [track] { $count ->
            [one] gauge
           *[other] gauges
        }
        [marker] gauge { $count ->
            [one] marker
           *[other] markers
        }
        [figure] { $count ->
            [one] figure
           *[other] figures
        }
       *[card] other { $count ->
            [one] card
           *[other] cards
        }
    }
book-spread-pile = Draw pile
book-spread-health = Health deck
book-spread-map = Tile deck
book-spread-row = The row
book-spread-hand = A hand
book-spread-alt = The table before the first turn: the map with the pawn on its starting tile, the decks, the empty row and a hand.
book-box-more = Each expansion has cards of its own. You need none of them to begin.
book-setup-map = **Map.** Lay { $tiles } tiles face up, { $rows } by { $columns }, among them the starting tile ({ $start }) and the { $needed } starred { $collectibles }.
book-setup-map-free = Copy a setup sheet or this picture, or place them at random, turned any way. The top is north.
book-setup-map-roads = Copy a setup sheet or this picture, or turn them until roads lead to every { $collectible }. The top is north.
book-setup-map-rails = Copy a setup sheet or this picture, or turn them until rails lead to every { $collectible }. The top is north.
# $names is a list of tiles' names.
book-setup-spares = Keep { $spares } { $names } tiles aside as the **tile deck**, to fill gaps later.
book-setup-pawn = **Pawn.** Put one pawn on the starting tile, and spin it to point at a random { $at ->
        [corner] side or corner
        [track] side that has track
       *[side] side
    }.
# $starts is a list of the next two.
book-setup-gauges =
    { $count ->
        [one] **Gauge.** Lay it out with its marker.
       *[other] **Gauges.** Lay each out with its marker.
    } Start { $starts }.
book-gauge-at = the { $gauge } at { $value }
book-gauge-random = the { $gauge } wherever its marker lands when you drop it
book-setup-compass = Line up N with the top of the map.
book-setup-pile = **Draw pile.** Shuffle all the vehicle cards into one pile.
book-setup-pile-without = **Draw pile.** Shuffle all the vehicle cards, without { $names }, into one pile.
book-setup-pile-up = Lay it **face up**: seeing what the others draw is your one clue. Everyone draws a hand of { $hand }, then hides it.
book-setup-pile-down = Lay it **face down** (without Discuss, face up). Everyone draws a hand of { $hand }, and hides it.
book-setup-health = **Health.** Shuffle all the health cards, and stack { $health } **face up**. The top card's **handicap** is a rule that you obey from the first turn.
book-setup-row = **Row.** Lay out instruction tokens 1 to { $slots }: below each is a **slot**. Everyone picks an animal, in the order of their numbers, and takes its markers. Keep one in front of you. Anyone may be the **start player**, and takes the crown.

## A round

book-no-talking = **No talking.** You may not communicate about the game in any way: no words, signs or meaningful looks. But do watch what the others draw, and which slots they take.
book-fill = **Fill the row.** Take turns clockwise, beginning with the start player. On your turn, put one card from your hand **face down** into **any empty slot**, set one of your markers by it, and draw back up to { $hand ->
        [one] 1 card
       *[other] { $hand } cards
    }. Keep going until no slot is empty. Some of you may get more turns than others.
book-carry-out = **Carry it out.** Turn the cards up **one at a time, from left to right**. Each is an **instruction**: do what it says, however much it hurts, before you turn up the next.
book-chooser-player = In this game, **whoever played a card** makes any choice that comes of it, alone and in silence.
book-chooser-start = The **start player** makes any choice that a card or a tile asks for, alone and in silence.
book-tidy = **Tidy up.** Whoever filled **slot 1** is the next start player, and takes the crown. Discard the row, take your markers back, and begin a new round. When the draw pile runs out, shuffle the discards into a new one.
book-win = **You win** as soon as you have { $needed ->
        [one] the { $collectible }
       *[other] all { $needed } { $collectibles }
    }.
book-lose = **You lose** at once if the health deck is empty.

## Moving

book-heading =
    { $headings ->
        [8] The pawn's tip shows its **heading**: one of the four sides or four corners of its tile.
       *[other] The pawn's tip shows its **heading**.
    }
book-as-it-sees = Forward, left and right are as it sees them.
book-steps = The { $vehicle } moves **one tile at a time**, never diagonally, and a blocked step ends the move.
book-corner = Pointing **at a corner**, it steps across either side next to that corner, and keeps its heading: pointing north-east, it goes north or east. Choose anew for each step.
book-corner-first = In the example, { NOUN($vehicle, with: "a") } that points at a corner steps across either side next to that corner.
book-nearest = The **nearest** { $collectible } is the fewest steps away, not counting ways over an edge. Choose any step that brings you closer to a nearest one. Your heading stays as it is.
book-compass = Moving with the { $gauge }, the { $vehicle } goes **the way that the { $gauge } points**, whatever its own heading, and doesn't turn. With the marker on N, it goes north.
book-distance = Some cards move the { $vehicle } that many tiles. The distance is fixed as the move begins.
book-distance-backward = Some cards move the { $vehicle } that many tiles: below 0, backward, without turning. The distance is fixed as the move begins.
book-gauges-keep =
    { $count ->
        [one] The marker stays put between rounds.
       *[other] The markers stay put between rounds.
    }
book-roads = The { $vehicle } goes straight on, even at a bend: it turns only when it is told to. A step is **on the road** if a road joins the two tiles. Other steps are allowed, but cost damage at that round's end: the same for one as for many.
book-rails = The { $vehicle } always **points at the exit that it will leave by**. As it enters a tile, turn it to the far end of its track. When it **turns around**, it stays on its tile, as if it had just come in where it was pointing.
book-switch = As the { $vehicle } **enters a junction**, look at the other exits. Point it at one with **no sign**, or else at one whose **sign matches the { $gauge }**. If several do, choose.
book-switch-no-match = If none does, choose any.
book-switch-later = Changing the { $gauge } after that doesn't turn it.
book-junction = As it **enters a junction**, where tracks fork, choose any exit but the one that it came in by.
book-altitude = To enter a tile, your { $gauge } must be **above its height**, the number in its corner (0 if it has none). Only entering counts: sinking over a tile does no harm.
book-any-height = A move “at any height” is never too low.
book-wrap =
    The map **wraps**: leave by one edge, and you come in at the opposite one{ $damage ->
        [0] {""}
       *[other] , for { $damage } damage. Take it before the tile there acts
    }.

## Visiting and damage

book-visiting = Visiting { NOUN($collectible, with: "a") }
book-only-heading = Only your heading counts, not the side that you come from.
book-only-here = Only here is it safe to come in that low. Any higher, and you just pass over.
book-not-passing = Passing through doesn't count.
book-take =
    On a visit, **take the tile**, and fill the gap from the tile deck{ $network ->
        [rails] , whichever way round it comes
       *[other] {""}
    }.
book-after-visit =
    The { $vehicle } stays there with its heading, and { $visit ->
        [stop] the row goes on
       *[enter] the rest of its move and the row go on
    }.
book-damage = Damage
book-lose-health = For each damage, **remove the top health card**. The next applies at once, and **every handicap seen so far stays in force**. A repair puts one back.

## Cards and special tiles

book-special-tiles = Special tiles
book-special = A special tile acts each time that you enter it, even in the middle of a move, and then you take the steps that are left. One tile never sets off another, unless it says so. A push from a tile can still bring a visit or damage.
book-shared-cards = Cards that help
book-shared = You may play with or without each kind.
book-note-discuss = With it in the deck, the draw pile lies face down all game.
book-note-wildcard =
    { $chooser ->
        [player] Its player picks on reveal.
       *[start] The start player picks on reveal.
    }
book-note-speedup = A card left without a token is not carried out, and a new slot is filled at once.
book-in-this-game = In this game

## Teams

book-teams-seats = Sit alternately, A and B.
book-teams-own =
    Each team has a pawn, a row of { $slots ->
        [one] 1 slot
       *[other] { $slots } slots
    } and a start player. Both pawns begin on the starting tile. You share the map and the draw pile.
# In these two, $gauge is a list of one or more names.
book-teams-gauge-own = Each team has its own { $gauge }.
book-teams-gauge-shared = Both teams use the same { $gauge }.
book-teams-health = Both face **the same handicaps**. Lay the health cards in one line, with a marker for each team on the first. For each damage, that team's marker moves one card on. Past the last, it is wrecked.
book-teams-fill = Each team **fills its own row**, clockwise from its own start player. Both may do so at the same time.
book-teams-carry-out = Carry the cards out **alternately**: A1, B1, A2, B2 and so on.
book-teams-collision = Entering the other { $vehicle }'s tile is a **collision**: { $collision_damage } damage to each team.
book-teams-win =
    A team **wins at once** when it has { $team_collectibles ->
        [one] 1 { $collectible }
       *[other] { $team_collectibles } { $collectibles }
    }, or when the other team is wrecked.

## Easier and harder

book-variants = Mix these as you like, but add the expansions one at a time.
book-easier = Easier
book-less-luck = More information, less luck
book-harder = Harder
book-hidden-health = **Hidden health.** The health deck lies face down, so you start with no handicap.
book-more-health = **More health.** Use more than { $health } health cards.
book-with-discuss = **Discuss.** Shuffle these cards in, for a chance to talk now and then.
book-with-actions = **Action cards.** Add that expansion
book-collect-reward = **A reward.** After each { $collectible }, everyone may draw one more card and show their hand, in silence.
book-round-talk = **Table talk.** You may talk after each round, but not name your cards.
book-less-health = **Less health.** Use fewer than { $health } health cards.
book-random-start = **Random start.** Draw the start player by lot each round.
book-discuss-at-ends = **Brief talks.** Discuss may go only into the first or the last slot.
book-holes = **Holes.** A collected tile is not replaced. The hole can't be entered, and trying costs { $hole_damage } damage.

## The expansions

book-actions = Tricks for when a plan goes wrong. Draw **{ $min_actions } to { $max_actions }** of them at random, and use them in one of two ways.
book-actions-public = **Public**, the simpler way. They lie face up. Anyone may use one at any time, and it is then gone for good.
book-actions-mixed = **Mixed**, the harder way. Shuffle them into the draw pile. They go into the row like vehicle cards, and act when they are turned up. Those marked *face up* are played face up, and act at once. The start player makes their choices.
book-waiting = A **waiting** instruction is a card in the row whose turn has yet to come. In any expansion, leave out a card whose label asks for another that you aren't using, such as *with GPS*.
book-gps = Advice that is worth taking. Shuffle the GPS cards into a pile.
book-gps-draw = **Draw one as each round begins.** It shows the { $vehicle } and the squares around it. Lay it down turned the way that the { $vehicle } points.
book-gps-squares = Visit any **good** square (green, with a tick), and you get the card's bonus **at the round's end**. Visit any **bad** square (red, with a cross), and you get its penalty then. Passing through is enough.
book-gps-next = Some effects apply to the **next round**. Such a card stays face up until that round is over, as a reminder.
book-time = For groups that drive too carefully. Make a face-down deck of **{ $time }** random time cards.
book-time-reveal = **Reveal one as each round begins.** If there is none left to reveal, you lose.
book-time-start = The start player handles them and makes their choices, in silence.
book-time-pay =
    You may pay for each damage that you didn't choose with **{ $time_per_damage ->
        [one] 1 time card
       *[other] { $time_per_damage } time cards
    }**, in place of a health card.
book-time-kinds = An **offer** may be taken or left. A **rule** holds all round, and any condition in it is checked at the round's end. An **event** must happen, before or after the round as the start player chooses.

## Our rulings

rulings-lead = These are **not the designer's rules**. They are how this edition settles what those leave open, so look here only when a question comes up.
rulings-health = Players and health
ruling-usual = **The usual game.** { $who } Wildcard and Speedup are in, and everything else is out.
ruling-last-card = **The last card.** { $health ->
        [one] With 1 health card, the first damage loses.
       *[other] With { $health } health cards, it takes { $health } damage to lose: uncovering the last card is not yet the end.
    } With hidden health, each damage turns the removed card face up, and its handicap starts then.
ruling-new-handicap = **A new handicap** applies at once, even in mid-row. One that changes how the row is laid out waits for the next round.
ruling-repair = **A repair** puts the last health card that you lost back on top of the deck, which lifts the newest handicap. Health never rises above where it began.
ruling-chosen = **Damage that you chose** is damage named on an offer or a public action that you took. Time cards can't pay for it, and nothing lets you ignore it.
rulings-row = Hands and the row
ruling-empty-pile = **An empty pile** of vehicle or GPS cards is rebuilt from its shuffled discards. With no discards either, nobody draws.
ruling-newer-wins = **The newer card wins** where two disagree. If they leave you no legal play, ignore the oldest for that turn, as few as you need to.
ruling-no-cards = **With no cards** in hand, you fill the slot from the draw pile. A card played unseen may go wherever any card could.
ruling-words = **Words on cards.** The “vehicle” is the { $vehicle }, and a “collectible” is { NOUN($collectible, with: "a") }. Rules about cards that move or turn cover every card that can. A Wildcard counts as one only while it is carried out, so it may go into a slot that is barred to them, and still move or turn.
ruling-middle = Of two middle slots, the left one is meant.
ruling-hand-limit = **A lowered hand limit** makes nobody discard. You just draw no more until you are below the limit.
ruling-reward = You keep a reward's extra card in the same way.
ruling-who-played = **Who played where** is public. A moved card keeps its player, and whoever first filled slot 1 starts the next round. If nobody filled it, the start player stays.
ruling-speedup = **Speedup** changes the rightmost token, for the rest of the game. Whoever fills a new slot then draws. If a handicap adds the slot, the start player fills it.
ruling-new-slot = **A new slot** is carried out in its turn, or next if its turn has passed, as when the row runs backward. A removed slot loses its card, so one that is added back is filled anew.
ruling-fixed-row = **A card that sets the row's length**, like Short Fuse, sets it as each round begins. A Speedup then changes only that round's row, until that card is gone.
ruling-wildcard = **A Wildcard** can't stand for an action card, nor for another Wildcard. Carried out twice, it is the same card both times.
ruling-lot = **By lot.** Shake one marker of each player in your hands, and take one without looking. For any other random choice, number the options, and draw from the spare instruction tokens.
rulings-map = On the map
ruling-step = **Each step** of a move is settled by itself: first the step's own damage, as for an edge, then the tile's effect, then a visit. A blocked step ends the move, and costs only its own damage.
ruling-move-goes-on = **A move goes on** after a visit or a special tile, from wherever the { $vehicle } is then, for the steps that it had left. Forward is always the way that the pawn points now.
ruling-turns = **Counting turns.** Every change of heading is one turn, large or small. To keep count, push a card up a little whenever it turns the { $vehicle }.
ruling-turns-on-rails = Following the track is not a turn. A turn left or right points the { $vehicle } at the next exit that way.
ruling-began = **Where the round began.** If a card will need to know, put the crown on that tile, pointing the way that the { $vehicle } does. Going back there restores only the tile and the heading, and no gauge.
ruling-no-chains = **No chains.** A tile's effect, or a jump, sets off no other tile, unless it says so.
ruling-rotate = **To rotate a tile**, turn it any way that you like. It is unoccupied if no pawn is on it.
ruling-tile-deck = **The tile deck** is made of plain tiles that you can cross from any side, and never has { NOUN($collectible, with: "a") } or a starting tile.
ruling-holes = **Holes.** If a hole opens under the { $vehicle }, it may still leave. If no way is left to { NOUN($collectible, with: "a") } that you need, you lose.
rulings-teams = Teams
ruling-teams-share = **Teams share** the draw pile and the public actions, so if either must hide the pile, it is face down for both. Each has its own health, time deck and GPS card. The longer row finishes alone.
ruling-teams-collide = **Only entering** collides, so pawns may share a tile. If both teams lose at once, the one with more { $collectibles } wins, and equal numbers draw.
rulings-expansions = Expansions
ruling-action = **An action** acts at most once a round. One that was played face up keeps its slot, but doesn't act again. Whoever uses a public one, at any time, makes its choices.
ruling-opposite = **The opposite** of a card takes each step the other way, swaps left and right, and swaps more and less on a gauge. Anything else on it, such as a Speedup's slot, stays as it is.
ruling-gps = **GPS squares** are fixed by the { $vehicle }'s tile and heading as the round begins. Bonus and penalty can both apply, once each and in that order, at the round's end.
ruling-gps-diagonal = A diagonal counts as the straight heading to its left.
ruling-gps-edge =
    A square off the map { $edge ->
        [wrap] wraps, as the map does
       *[wall] can't be visited
    }.
ruling-time = **Time** is revealed before GPS, and { $time } cards give { $time } full rounds. Pay for each damage in full or not at all. The cards that you pay with have no effect. To regain a time card, put the oldest discard under the deck.
ruling-round-end = **A round ends** in this order: { $network ->
        [roads] damage for leaving the road, GPS
       *[other] GPS
    }, then time rules and handicaps that look at the round (oldest first), then modules' rules and their cards, then an event that was put off. Only then does the crown move.

## The index and the back page

book-index-deck =
    { $deck ->
        [tiles] Map tiles
        [vehicle] Vehicle cards
        [health] Health cards
        [action] Action cards
        [gps] GPS cards
        [time] Time cards
       *[other] { $name } cards
    }
book-log = Logbook
book-log-date = Date
book-log-crew = Crew
book-log-variants = Variants
book-log-taken = { $collectibles }
book-log-rounds = Rounds
book-brief-win = **Win:** visit { $needed ->
        [one] 1 { $collectible }
       *[other] { $needed } { $collectibles }
    }.
book-brief-win-teams = **Win:** visit { $needed ->
        [one] 1 { $collectible }
       *[other] { $needed } { $collectibles }
    } ({ $team_collectibles } in teams).
book-brief-lose = **Lose:** run out of health.
book-brief-setup = **Setup:** a map of { $rows } by { $columns }, a face-up health deck of { $health }, a row of { $slots } and a hand of { $hand }.
book-brief-round = A round
book-brief-expansions = With expansions
book-brief-modules = With modules
# A list of modules follows, with their pages.
book-brief-module-rules = See each one's player aid, or its chapter:
book-brief-before = **Before the round:** reveal a time card (if you can't, you lose), then a GPS card. **After it:** GPS bonus and penalty, then any conditions.
book-brief-pay =
    { $time_per_damage ->
        [one] 1 time card
       *[other] { $time_per_damage } time cards
    } can pay for 1 damage.
book-brief-moving = Moving and visiting
book-brief-visit = To visit: { $rule }
book-brief-damage = Remove the top health card. Every handicap seen so far stays in force.

## The signs in the cards' pictures. Each meaning stands beside its sign, and must be short.

signs-title = Signs on the cards
signs-lead = A card's picture only sums up its words. If in doubt, go by the words.
sign-ghost = Start (pale) and end (solid)
sign-moving = A card that moves
sign-turning = A card that turns
sign-crown = The start player
sign-coin = { NOUN($collectible, with: "a") }
sign-damage = Take damage
sign-repair = Repair damage
sign-time = Discard time cards
sign-shield = Ignore damage
sign-signpost = A condition, and its result
sign-price = The price of what it points at
sign-round-end = After the round
sign-next-round = In the next round
sign-ban = Not allowed
sign-bounds = At most 2 (≥ is at least)
sign-die = By chance
sign-seen = Open for all to see
sign-unseen = Hidden
sign-redraw = Discard, and draw anew
sign-must = You must play this
sign-no-draw = Don't draw yet
sign-carry-out = Carry it out now
sign-cancel = Not carried out
sign-opposite = Does the opposite
