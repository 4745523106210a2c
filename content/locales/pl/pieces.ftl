### Words on cards, tiles and tokens, and round them on the sheets. Those on pieces must be short.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Decks, as on a card's back and at its foot

# en: Map
deck-tiles = Mapa

# en: Vehicle
deck-vehicle = Pojazd

# en: Health
deck-health = Życie

# en: Action
deck-action = Akcja

# en: GPS
deck-gps = GPS

# en: Time
deck-time = Czas

# en: Player aid
deck-aids = Pomoc gracza

# note: At a card's foot. $home is its game or its module.
# en: { $home } · { $deck }
deck-of = { $home }: { $deck }

## Tags on a card. They print in capitals.

# note: A time card that may be taken or left.
# en: offer
tag-offer = oferta

# note: A time card that holds for the round.
# en: rule
tag-rule = zasada

# note: A time card that happens before or after the round.
# en: event
tag-event = zdarzenie

# en: next round
tag-next-round = nast. runda

# en: face up
tag-face-up = odkryta

# en: with GPS
tag-needs-gps = z GPS

# en: with time
tag-needs-time = z talią czasu

# en: with actions
tag-needs-actions = z akcjami

# en: with teams
tag-needs-teams = z drużynami

# en: with Discuss
tag-needs-discuss = z Naradą

# en: with Wildcard
tag-needs-wildcard = z Jokerem

# en: with Speedup
tag-needs-speedup = z Tempem

## On tiles and tokens

# note: On the starting tile, and at a gauge's first value.
# en: START
label-start = START

# en: START PLAYER
label-start-player = PIERWSZY GRACZ

# en: N
label-north = N

# en: E
label-east = E

# en: S
label-south = S

# en: W
label-west = W

## Names of tokens. $team is a letter, or empty.

# en: Pawn { $team }
token-pawn = Pionek { $team }

# en: Instruction token { $team }{ $slot }
token-instruction = Żeton polecenia { $team }{ $slot }

# en: Start-player marker { $team }
token-start-player = Znacznik pierwszego gracza { $team }

# en: Player marker { $seat }
token-player = Znacznik gracza { $seat }

# en: { $gauge } track { $team }
token-track = Wskaźnik „{ $gauge }” { $team }

# en: { $gauge } marker { $team }
token-marker = Znacznik „{ $gauge }” { $team }

## Parts of the box, which each begin on a fresh sheet

# en: First-game kit
part-first-game = Zestaw na pierwszą grę

# en: Base game
part-base = Gra podstawowa

# en: Rest of the base game
part-rest = Reszta gry podstawowej

# en: Action expansion
part-action = Dodatek Akcje

# en: GPS expansion
part-gps = Dodatek GPS

# en: Time expansion
part-time = Dodatek Czas

# en: Chosen pieces
part-chosen = Wybrane elementy

# en: Reprint
part-reprint = Dodruk

# en: { $deck } deck
part-deck = Talia „{ $deck }”

# en: Tokens
part-tokens = Żetony

## In the margin of a sheet

# en: { $game }: sheets
sheets-document = { $game }: arkusze

# en: Naivigation, for every game
sheets-shared = Naivigation, do każdej gry

# en: page { $page } of { $pages }
sheets-page = strona { $page } z { $pages }

# en: the back of page { $page }
sheets-back-of = rewers strony { $page }

# en: flip on the long edge
sheets-long-edge = obrót wzdłuż długiej krawędzi

# en: flip on the short edge
sheets-short-edge = obrót wzdłuż krótkiej krawędzi

# en: fold on the dashed line, glue, then cut
sheets-fold = złóż wzdłuż przerywanej linii, sklej i wytnij

## Bookmarks among the sheets

# en: Tiles
bookmark-tiles = Kafelki

# en: Player aids
bookmark-aids = Karty pomocy

# en: Tokens
bookmark-tokens = Żetony
