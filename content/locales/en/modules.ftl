### Modules, and a game's own figures, decks and standing rules.

## Rules, as the player aid and the rulebook list them

module-aid-own = More Rules
# $text is one or more sentences.
module-named = **{ $name }.** { $text }
# $network is roads, rails or none, and $blocked is yes if the game has blocked tiles.
module-figure-freely =
    It ignores { $network ->
        [roads] roads and
        [rails] track and
       *[none] { "" }
    } what tiles do, but stops at { $blocked ->
        [yes] blocked tiles, holes
       *[no] holes
    } and the edge.
module-figure-flying = It flies over everything but holes and the edge.
# $chooser is start-player or player.
module-figure-choice =
    { $chooser ->
        [player] Given two ways to go, whoever played the card chooses, or else the start player.
       *[start-player] Given two ways to go, the start player chooses.
    }
module-figure-driving = It moves as the { $vehicle } does. Tiles act on it, and its crashes are your damage.
module-figure-blocks = Nothing can drive onto its tile, nor it onto the { $vehicle }'s: that ends the move, for **{ $amount } damage**.
# $figure has its article.
module-figure-like = It moves like { $figure }.
# $tile has its article.
module-figure-home = Take it off the map as it enters its home, **{ $tile }**.
module-growth = **The map grows** to at most { $rows } by { $columns } tiles, with the starting tile in the middle. Beyond that is the edge. Trying to enter an empty place costs { $damage } damage.
module-strain = Pushing it past either end costs **{ $amount } damage**.
module-shared = Teams share it.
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
module-rule-collectibles = The number of { $collectibles } to lay and to take is **{ $count }**, not { $usual }.
module-rule-team-collectibles = The number of { $collectibles } that a team needs is **{ $count }**, not { $usual }.
module-rule-spares = The size of the tile deck is **{ $count }**, not { $usual }.
module-rule-hand = The size of a hand is **{ $count }**, not { $usual }.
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
module-replace = Use { $cards } in place of the game's own of that name.
module-add-vehicle = Add { $cards } to the vehicle cards.
module-add-health = Add { $cards } to the health cards.
module-add-action = Add { $cards } to the action cards, if you use those.
module-add-gps = Add { $cards } to the GPS cards, if you use those.
module-add-time = Add { $cards } to the time cards, if you use those.
module-add-tiles = Add { $cards } to the tiles that the map is drawn from.
module-add = Add { $cards } to the { $deck } cards.
module-lay = Lay { $cards } on the map, in place of plain tiles.
module-coast = Lay only the starting tile, and around it **8 tiles** like those of the tile deck. Leave room for the map to grow.
module-chart-stacks = Turn the other tiles face down, and make a stack of each { $collectible } and **{ $count } more**, picked at random.
module-chart-required = These must be among them: { $cards }.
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
