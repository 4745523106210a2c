### Words on cards, tiles and tokens, and round them on the sheets. Those on pieces must be short.

## Decks, as on a card's back and at its foot

deck-tiles = Map
deck-vehicle = Vehicle
deck-health = Health
deck-action = Action
deck-gps = GPS
deck-time = Time
deck-aids = Player aid
# At a card's foot. $home is its game or its module.
deck-of = { $home } · { $deck }

## Tags on a card. They print in capitals.

# A time card that may be taken or left.
tag-offer = offer
# A time card that holds for the round.
tag-rule = rule
# A time card that happens before or after the round.
tag-event = event
tag-next-round = next round
tag-face-up = face up
tag-needs-gps = with GPS
tag-needs-time = with time
tag-needs-actions = with actions
tag-needs-teams = with teams
tag-needs-discuss = with Discuss
tag-needs-wildcard = with Wildcard
tag-needs-speedup = with Speedup

## On tiles and tokens

# On the starting tile, and at a gauge's first value.
label-start = START
label-start-player = START PLAYER
label-north = N
label-east = E
label-south = S
label-west = W

## Names of tokens. $team is a letter, or empty.

token-pawn = Pawn { $team }
token-instruction = Instruction token { $team }{ $slot }
token-start-player = Start-player marker { $team }
token-player = Player marker { $seat }
token-track = { $gauge } track { $team }
token-marker = { $gauge } marker { $team }

## Parts of the box, which each begin on a fresh sheet

part-first-game = First-game kit
part-base = Base game
part-rest = Rest of the base game
part-action = Action expansion
part-gps = GPS expansion
part-time = Time expansion
part-chosen = Chosen pieces
part-reprint = Reprint
part-deck = { $deck } deck
part-tokens = Tokens

## In the margin of a sheet

sheets-document = { $game }: sheets
sheets-shared = Naivigation, for every game
sheets-page = page { $page } of { $pages }
sheets-back-of = the back of page { $page }
sheets-long-edge = flip on the long edge
sheets-short-edge = flip on the short edge
sheets-fold = fold on the dashed line, glue, then cut

## Bookmarks among the sheets

bookmark-tiles = Tiles
bookmark-aids = Player aids
bookmark-tokens = Tokens
