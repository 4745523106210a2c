### Words on cards, tiles and tokens, and round them on the sheets. Those on pieces must be short.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Decks, as on a card's back and at its foot

# en: Map
deck-tiles = Mapa

# en: Vehicle
deck-vehicle = Vehículo

# en: Health
deck-health = Vida

# en: Action
deck-action = Acción

# en: GPS
deck-gps = GPS

# en: Time
deck-time = Tiempo

# en: Player aid
deck-aids = Ayuda

# note: At a card's foot. $home is its game or its module.
# en: { $home } · { $deck }
deck-of = { $home } · { $deck }

## Tags on a card. They print in capitals.

# note: A time card that may be taken or left.
# en: offer
tag-offer = oferta

# note: A time card that holds for the round.
# en: rule
tag-rule = regla

# note: A time card that happens before or after the round.
# en: event
tag-event = evento

# en: next round
tag-next-round = próxima ronda

# en: face up
tag-face-up = bocarriba

# en: with GPS
tag-needs-gps = con GPS

# en: with time
tag-needs-time = con tiempo

# en: with actions
tag-needs-actions = con acciones

# en: with teams
tag-needs-teams = con equipos

# en: with Discuss
tag-needs-discuss = con Charla

# en: with Wildcard
tag-needs-wildcard = con Comodín

# en: with Speedup
tag-needs-speedup = con Acelerón

## On tiles and tokens

# note: On the starting tile, and at a gauge's first value.
# en: START
label-start = INICIO

# en: START PLAYER
label-start-player = JUGADOR INICIAL

# en: N
label-north = N

# en: E
label-east = E

# en: S
label-south = S

# en: W
label-west = O

## Names of tokens. $team is a letter, or empty.

# en: Pawn { $team }
token-pawn = Peón { $team }

# en: Instruction token { $team }{ $slot }
token-instruction = Ficha de instrucción { $team }{ $slot }

# en: Start-player marker { $team }
token-start-player = Marcador de jugador inicial { $team }

# en: Player marker { $seat }
token-player = Marcador de jugador { $seat }

# en: { $gauge } track { $team }
token-track = Indicador de { $gauge } { $team }

# en: { $gauge } marker { $team }
token-marker = Marcador de { $gauge } { $team }

## Parts of the box, which each begin on a fresh sheet

# en: First-game kit
part-first-game = Kit de primera partida

# en: Base game
part-base = Juego básico

# en: Rest of the base game
part-rest = Resto del juego básico

# en: Action expansion
part-action = Expansión de acciones

# en: GPS expansion
part-gps = Expansión de GPS

# en: Time expansion
part-time = Expansión de tiempo

# en: Chosen pieces
part-chosen = Piezas elegidas

# en: Reprint
part-reprint = Reimpresión

# en: { $deck } deck
part-deck = Mazo de { $deck }

# en: Tokens
part-tokens = Fichas

## In the margin of a sheet

# en: { $game }: sheets
sheets-document = { $game }: hojas para imprimir

# en: Naivigation, for every game
sheets-shared = Naivigation, para todos los juegos

# en: page { $page } of { $pages }
sheets-page = página { $page } de { $pages }

# en: the back of page { $page }
sheets-back-of = reverso de la página { $page }

# en: flip on the long edge
sheets-long-edge = voltear por el borde largo

# en: flip on the short edge
sheets-short-edge = voltear por el borde corto

# en: fold on the dashed line, glue, then cut
sheets-fold = doblar por la línea discontinua, pegar y cortar

## Bookmarks among the sheets

# en: Tiles
bookmark-tiles = Losetas

# en: Player aids
bookmark-aids = Cartas de ayuda

# en: Tokens
bookmark-tokens = Fichas
