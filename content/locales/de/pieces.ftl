### Words on cards, tiles and tokens, and round them on the sheets. Those on pieces must be short.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Decks, as on a card's back and at its foot

# en: Map
deck-tiles = Spielplan

# en: Vehicle
deck-vehicle = Fahrzeug

# en: Health
deck-health = Leben

# en: Action
deck-action = Aktion

# en: GPS
deck-gps = GPS

# en: Time
deck-time = Zeit

# en: Player aid
deck-aids = Spielhilfe

# note: At a card's foot. $home is its game or its module.
# en: { $home } · { $deck }
deck-of = { $home } · { $deck }

## Tags on a card. They print in capitals.

# note: A time card that may be taken or left.
# en: offer
tag-offer = Angebot

# note: A time card that holds for the round.
# en: rule
tag-rule = Regel

# note: A time card that happens before or after the round.
# en: event
tag-event = Ereignis

# en: next round
tag-next-round = nächste Runde

# en: face up
tag-face-up = offen

# en: with GPS
tag-needs-gps = mit GPS

# en: with time
tag-needs-time = mit Zeit

# en: with actions
tag-needs-actions = mit Aktionen

# en: with teams
tag-needs-teams = mit Teams

# en: with Discuss
tag-needs-discuss = mit Absprache

# en: with Wildcard
tag-needs-wildcard = mit Joker

# en: with Speedup
tag-needs-speedup = mit Tempo

## On tiles and tokens

# note: On the starting tile, and at a gauge's first value.
# en: START
label-start = START

# en: START PLAYER
label-start-player = STARTSPIELER

# en: N
label-north = N

# en: E
label-east = O

# en: S
label-south = S

# en: W
label-west = W

## Names of tokens. $team is a letter, or empty.

# en: Pawn { $team }
token-pawn = Spielstein { $team }

# en: Instruction token { $team }{ $slot }
token-instruction = Befehlsmarker { $team }{ $slot }

# en: Start-player marker { $team }
token-start-player = Startspielermarker { $team }

# en: Player marker { $seat }
token-player = Spielermarker { $seat }

# en: { $gauge } track { $team }
token-track = Anzeige { $gauge } { $team }

# en: { $gauge } marker { $team }
token-marker = Marker { $gauge } { $team }

## Parts of the box, which each begin on a fresh sheet

# en: First-game kit
part-first-game = Einstiegsset

# en: Base game
part-base = Grundspiel

# en: Rest of the base game
part-rest = Rest des Grundspiels

# en: Action expansion
part-action = Aktions-Erweiterung

# en: GPS expansion
part-gps = GPS-Erweiterung

# en: Time expansion
part-time = Zeit-Erweiterung

# en: Chosen pieces
part-chosen = Ausgewählte Teile

# en: Reprint
part-reprint = Nachdruck

# en: { $deck } deck
part-deck = Stapel „{ $deck }“

# en: Tokens
part-tokens = Marker

## In the margin of a sheet

# en: { $game }: sheets
sheets-document = { $game }: Druckbögen

# en: Naivigation, for every game
sheets-shared = Naivigation, für alle Spiele

# en: page { $page } of { $pages }
sheets-page = Seite { $page } von { $pages }

# en: the back of page { $page }
sheets-back-of = Rückseite von Seite { $page }

# en: flip on the long edge
sheets-long-edge = über die lange Kante wenden

# en: flip on the short edge
sheets-short-edge = über die kurze Kante wenden

# en: fold on the dashed line, glue, then cut
sheets-fold = an der gestrichelten Linie falten, kleben, dann schneiden

## Bookmarks among the sheets

# en: Tiles
bookmark-tiles = Plättchen

# en: Player aids
bookmark-aids = Spielhilfen

# en: Tokens
bookmark-tokens = Marker
