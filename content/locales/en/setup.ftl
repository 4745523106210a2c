### The setup page. It has no bold: stars would print as they are.

## The heading

setup-document = { $game }: table setup
setup-title = Table setup
setup-title-numbered = Table { $number } of { $total }
setup-players =
    { $players ->
        [one] 1 player
       *[other] { $players } players
    }
setup-players-in-teams = { $players } players in two teams
setup-level =
    { $level ->
        [easy] easy
        [hard] hard
       *[normal] medium
    }
setup-goal =
    { $count ->
        [one] Visit the { $collectible }
       *[other] Visit all { $count } { $collectibles }
    }
setup-goal-more = before your health runs out
setup-goal-teams =
    { $count ->
        [one] Race to { NOUN($collectible, with: "a") }
       *[other] Race to { $count } { $collectibles }
    }
setup-goal-teams-more = or outlast the other team
setup-goal-own = Your goal
setup-goal-own-more = is at the end of the checklist
setup-code = Setup code

## The map and its key

setup-north = N
setup-key = Tile by tile
# Beside the heading: one of these, or both.
setup-key-arrows = turn each tile's arrow as shown
setup-key-tops = the thick side is a turned tile's top
setup-on-the-map = On the map

## Beside the map

setup-start = At the start
setup-team = Team { $team }
# $cell is like B3.
setup-pawn = On { $cell }, facing { $heading }
setup-starts = Player { $seat } starts
setup-starts-team = Team { $team }: player { $seat } starts
setup-gauge = { $gauge }: { $value }
setup-stack-health = Health deck
setup-stack-health-line = Health cards
setup-stack-health-team = Team { $team } health
setup-stack-time = Time deck
setup-stack-time-team = Team { $team } time
setup-stack-action = Action cards
setup-lying-stacked = face up, top first
setup-lying-in-line = face up, from the left
setup-lying-shuffled = shuffled, face down
setup-lying-mixed = shuffled in
setup-lying-open = face up

## The checklist. Each step has a title, and one or more sentences.

setup-checklist = Checklist
setup-needs-title = Pieces
# $parts is a list of the names below, and of modules.
setup-needs = You need { $parts }.
setup-part-first-game = the first-game kit
setup-part-base = the base game
setup-part-action = the Action expansion
setup-part-gps = the GPS expansion
setup-part-time = the Time expansion
setup-map-title = Map
setup-map = Lay the tiles as in the picture.
# $tiles is a list of setup-copies.
setup-spares = Stack { $tiles } beside the map as the tile deck, and put the rest away.
setup-spares-only = Stack { $tiles } beside the map as the tile deck.
setup-no-spares = Put the rest away.
setup-copies =
    { $count ->
        [one] 1 { $name } tile
       *[other] { $count } { $name } tiles
    }
setup-seats-title = Seats
setup-seats = Take one animal's markers each, and sit clockwise by their numbers, 1 to { $players }.
setup-seats-teams = Odd numbers are team A, and even numbers team B.
setup-crown = Whoever starts takes the crown.
setup-vehicle-title = Pawn
setup-vehicle = Put the { $vehicle } on the starting tile, as shown.
setup-vehicle-teams = Put both teams' pawns on the starting tile, as shown.
setup-gauges = Set the { $gauges }.
setup-figures-title = Figures
# $figures is a list of setup-figure.
setup-figures = Place { $figures }.
setup-figure = { NOUN($figure, with: "a") } on { $cell }
setup-figure-facing = { NOUN($figure, with: "a") } on { $cell } (facing { $heading })
setup-modules-title = Modules' cards
setup-health-title = Health
setup-health = Stack the listed health cards face up.
setup-health-teams = Stack each team's health cards face up.
setup-health-hidden = Shuffle the listed health cards, and stack them face down.
setup-health-hidden-teams = Shuffle each team's health cards, and stack them face down.
setup-health-line = Lay the listed health cards face up in one line.
setup-health-hidden-line = Shuffle the listed health cards, and lay them face down in one line.
setup-line = Each team puts a marker on the first, and moves it one card on for each damage.
setup-top-handicap = The first handicap applies at once.
setup-no-handicap = No handicap applies yet.
setup-time-title = Time
setup-time = Shuffle the listed time cards, and stack them face down.
setup-time-teams = Shuffle each team's time cards, and stack them face down.
setup-gps-title = GPS
setup-gps = Shuffle the GPS cards into a pile.
setup-actions-title = Actions
setup-actions = Lay the listed action cards face up, where everyone can reach them.
setup-own-deck = Shuffle the { $deck } cards into a face-down pile.
setup-pile-title = Draw pile
setup-pile =
    Shuffle the { $game } vehicle cards into a pile, { $lying ->
        [up] face up
       *[down] face down
    }.
# $more is a list of the two below.
setup-pile-with =
    Shuffle the { $game } vehicle cards with { $more } into a pile, { $lying ->
        [up] face up
       *[down] face down
    }.
setup-pile-shared = every { $names }
setup-pile-actions = the listed action cards
setup-leave-out = Leave out { $names }.
setup-draw = Everyone draws { $hand }.
setup-draw-limited = Everyone draws { $hand }, whatever the hand limit.
setup-row-title = Row
setup-row = Lay instruction tokens { $row }.
setup-row-each = Lay instruction tokens { $row } for each team.
setup-row-by-team = Lay instruction tokens { $first } for team A, and { $second } for team B.
setup-tokens = 1 to { $slots } in a row
setup-tokens-changed = 1 to { $slots } in a row ({ $usual } without { $card })
setup-agree-title = Agree
setup-agree-collect-reward = After each { $collectible }, everyone may draw a card and show their hand.
setup-agree-round-talk = You may talk between rounds, but not name your cards.
setup-agree-random-start = The start player is drawn by lot each round.
setup-agree-discuss-at-ends = Discuss may go only into the first or the last slot.
setup-agree-holes = A collected tile leaves a hole.
setup-goal-title = Goal

## The tuck box

box-document = { $game }: tuck boxes
box-cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
box-how = Cut the solid line, score and fold the dashed ones, and glue the tab inside.
box-glue = glue
