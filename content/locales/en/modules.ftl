### Modules, and a game's own figures, decks and standing rules.

## Rules, as the player aid and the rulebook list them

module-aid-own = More Rules
# $text is one or more sentences.
module-named = **{ $name }.** { $text }
# As the $figure of the next messages, where all of a module's move alike.
module-figure-each = each of these figures
# $figure has its article. $network is roads, rails or none, and $blocked is yes if the game has blocked tiles.
module-figure-freely =
    { CAPITAL($figure) } ignores { $network ->
        [roads] roads and
        [rails] the track and
       *[none] { "" }
    } what tiles do, but stops at { $blocked ->
        [yes] blocked tiles, holes
       *[no] holes
    } and the edge.
module-figure-flying = { CAPITAL($figure) } flies over everything but holes and the edge.
# $chooser is start-player or player.
module-figure-choice =
    { $chooser ->
        [player] Given two ways to go, whoever played the card chooses, or else the start player.
       *[start-player] Given two ways to go, the start player chooses, unless a card says otherwise.
    }
module-figure-driving = { CAPITAL($figure) } moves as the { $vehicle } does. Tiles act on it, and its crashes are your damage.
module-figure-blocks = It never shares a tile with the { $vehicle }, or with a figure like it. Whichever would run into the other stops short, for **{ $amount } damage**.
# $tile has its article.
module-figure-home = Take it off the map as it enters its home, **{ $tile }**.
module-growth = **The map grows** to at most { $rows } by { $columns } tiles, with the starting tile in the middle. Beyond that is the edge. Trying to enter an empty place costs { $damage } damage.
module-strain = Pushing it past either end costs **{ $amount } damage**.
module-shared = Teams share it.
# $cards is cards-one-gauge, and $names is a list of cards.
module-gauge-cards = A rule about { $cards } also covers { $names }.
module-deck = A card that is turned up **stays in force** until it is discarded.
module-deck-cargo = A card that is turned up is **in force until it is delivered**. Then take its reward, and keep it face down.
module-deck-bound = If the { $collectible } that it names is not on the map, any other will do.
module-deck-stop = You **stop** on a tile when an instruction ends there.
module-deck-keep =
    { $count ->
        [one] A card that is turned up is **in force until the next** one is.
       *[other] The last **{ $count }** cards that were turned up are **in force**. Discard older ones.
    }
module-deck-reshuffle = If the deck runs out, shuffle its discards.
module-deck-runs-out = If the deck runs out, no more are turned up.

## A number of the rules that a module changes. $count is the new one, and $usual the game's.

module-rule-rows = The map has **{ $count } rows**, not { $usual }.
module-rule-columns = The map has **{ $count } columns**, not { $usual }.
module-rule-collectibles = Lay and take **{ $count } { $count ->
        [one] { $collectible }
       *[other] { $collectibles }
    }**, not { $usual }.
module-rule-team-collectibles = A team needs **{ $count } { $count ->
        [one] { $collectible }
       *[other] { $collectibles }
    }**, not { $usual }.
module-rule-spares = The tile deck has **{ $count } { $count ->
        [one] tile
       *[other] tiles
    }**, not { $usual }.
module-rule-hand = A hand is **{ $count } { $count ->
        [one] card
       *[other] cards
    }**, not { $usual }.
module-rule-slots = The row starts at length **{ $count }**, not { $usual }.
module-rule-min-slots = The shortest row is **{ $count }**, not { $usual }.
module-rule-max-slots = The longest row is **{ $count }**, not { $usual }.
module-rule-health = You start with **{ $count } health**, not { $usual }.
module-rule-collision-damage = A collision costs **{ $count } damage**, not { $usual }.
module-rule-hole-damage = Trying to enter a hole costs **{ $count } damage**, not { $usual }.
module-rule-min-players = The fewest players are **{ $count }**, not { $usual }.
module-rule-max-players = The most players are **{ $count }**, not { $usual }.
module-rule-min-team-players = Teams need **{ $count } players**, not { $usual }.
module-rule-time = The size of the time deck is **{ $count }**, not { $usual }.
module-rule-time-per-damage = The price of 1 damage in time cards is **{ $count }**, not { $usual }.

## Setting up. $cards is a list of module-copies.

module-copies = { $count } × **{ $name }**
# In place of a long list. $name is a module's.
module-many = the { $count } new cards from **{ $name }**
module-leave-out = Leave out { $cards }.
module-keep-only = Use only { $cards }, and leave out the other copies.
module-replace = Use { $cards } in place of the game's own of that name.
module-add-vehicle = Add { $cards } to the vehicle cards.
module-add-health = Add { $cards } to the health cards.
module-add-action = Add { $cards } to the action cards, if you use those.
module-add-gps = Add { $cards } to the GPS cards, if you use those.
module-add-time = Add { $cards } to the time cards, if you use those.
module-add-tiles = Add { $cards } to the tiles that the map is drawn from.
module-add = Add { $cards } to the { $deck } cards.
module-lay = Lay { $cards } on the map, in place of plain tiles.
# $names is a list of tiles' names.
module-coast = Lay only the starting tile, and around it **8 { $names } tiles**. Leave room for the map to grow.
module-chart-stacks = Turn the other tiles face down. Make { $stacks ->
        [one] 1 stack of
       *[other] { $stacks } stacks, each of
    } **1 { $collectible } and { $count } random { $count ->
        [one] tile
       *[other] tiles
    }**.
module-chart-required = These must be among them: { $cards }.
module-chart-others = If you use other modules, their tiles must be among the random ones.
module-chart-pile = Shuffle each stack, and put them all on top of the tiles that are left. This is the **chart pile**.
module-gauge = Lay out the **{ $gauge }** track, with its marker on { $value }.
module-gauge-random = Lay out the **{ $gauge }** track, and place its marker at random.
module-shuffle = Shuffle the **{ $deck }** cards into a face-down deck of their own.
module-die = Fetch a **six-sided die**.
# $figures is a module-copies, or a name, and $count how many they are.
module-start-far = Put { $figures } as far from the starting tile as can be.
module-start-random = Put { $figures } on the map at random, away from the starting tile.
module-start-edge = Put { $figures } at random on the map's edge, away from the starting tile.
module-start-start = Put { $figures } on the starting tile.
module-start-collectible =
    { $count ->
        [one] Put { $figures } on a random { $collectible }.
       *[other] Put { $figures } on random { $collectibles }, one to a tile.
    }
module-start-tile =
    { $count ->
        [one] Put { $figures } on { NOUN($tile, with: "a") } tile.
       *[other] Put { $figures } on { $tile } tiles, one to a tile.
    }
module-start-one = Put one **{ $figure }** on the { $tile } tile, and keep the others beside the map.
# $places is a list of module-start-on.
module-start-own = Put { $places }.
module-start-on = { $figures } on the { $tile } tile
module-start-box = Keep { $figures } beside the map.
module-the-figure = the **{ $name }**
module-start-exit =
    { $count ->
        [one] Point it at a random exit that leads to a tile.
       *[other] Point each at a random exit that leads to a tile.
    }
module-start-heading =
    { $count ->
        [one] Point it at a random side.
       *[other] Point each at a random side.
    }

## What the words of a module's rules mean. The rulebook's rulings have some of them too.

module-meet = A figure and the { $vehicle } **meet** when either comes onto the other's tile. That alone doesn't stop a move, and it comes before taking { NOUN($collectible, with: "a") } there.
ruling-next-to = **Next to** means sharing a side. Distances are counted in steps across sides: never diagonally, nor over the map's edge.
ruling-end-round = **Ending the round** stops a move at once, with steps left or not, and no waiting instruction is carried out. Finish the card and any visit, then close the round as usual.
ruling-jump = **Jumping to** a tile doesn't set it off. It is a visit only if you are told to jump to { NOUN($collectible, with: "a") }.
ruling-chooser = **Who chooses** is settled as a card is turned up, even if a handicap comes or goes during that card.
ruling-names = **Names of cards.** A Wildcard is the card that it stands for only while it is carried out. Where a rule looks at the cards in the row, it is just a Wildcard, and a skipped card counts too.
module-random = To pick **at random**, number the options, and draw an instruction token unseen. For a tile, draw its row and its column.
# $names is a list of $count modules. $network is roads, rails or none.
module-round-end =
    {""}**After a round**, settle these in order: { $network ->
        [roads] damage for leaving the road, GPS
       *[other] GPS
    }, time rules, handicaps, { $count ->
        [0] {""}
        [one] the rules of { $names } (from the top),{" "}
       *[other] the rules of { $names } (one module after another, each from the top),{" "}
    }then any other cards in force, oldest first.

## The rulebook

module-chapter = Module: { $name }
module-chapter-own = More rules of { $name }
module-setup = Setting up
module-rules = Rules
module-pieces = Cards and tiles
module-more = The rest are in the index.
module-needs = Play it with { $names }.
module-not-with = It can't be played with { $name }.
module-not-with-because = It can't be played with { $name }: { $reason }.
module-teams = Teams share its figures, but follow its rules separately: first team A, then B.
module-good-with = It goes well with { $names }.
# What a module is played with, or can't be. The others go by the names that commands take.
module-option =
    { $option ->
        [actions] action cards
        [actions-public] public action cards
        [actions-mixed] mixed action cards
        [gps] GPS cards
        [time] time cards
        [teams] teams
        [holes] holes
        [discuss] Discuss cards
        [wildcard] Wildcards
        [speedup] Speedup cards
       *[other] the variant “{ $option }”
    }
module-offers = Modules have their own pieces and chapters. Try them in this order, then mix them
