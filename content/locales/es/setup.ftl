### The setup page. It has no bold: stars would print as they are.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The heading

# en: { $game }: table setup
setup-document = { $game }: preparación de la mesa

# en: Table setup
setup-title = Preparación

# en: Table { $number } of { $total }
setup-title-numbered = Mesa { $number } de { $total }

# en: { $players ->
# en:     [one] 1 player
# en:    *[other] { $players } players
# en: }
setup-players =
    { $players ->
        [one] 1 jugador
       *[other] { $players } jugadores
    }

# en: { $players } players in two teams
setup-players-in-teams = { $players } jugadores en dos equipos

# en: { $level ->
# en:     [easy] easy
# en:     [hard] hard
# en:    *[normal] medium
# en: }
setup-level =
    { $level ->
        [easy] fácil
        [hard] difícil
       *[normal] normal
    }

# en: { $count ->
# en:     [one] Visit the { $collectible }
# en:    *[other] Visit all { $count } { $collectibles }
# en: }
setup-goal =
    { $count ->
        [one] Visitad { NOUN($collectible, with: "the") }
       *[other] Visitad { NOUN($collectible, with: "the-plural") } { $count } { $collectibles }
    }

# en: before your health runs out
setup-goal-more = antes de quedaros sin vida

# en: { $count ->
# en:     [one] Race to { NOUN($collectible, with: "a") }
# en:    *[other] Race to { $count } { $collectibles }
# en: }
setup-goal-teams =
    { $count ->
        [one] Llegad antes a { NOUN($collectible, with: "a") }
       *[other] Llegad antes a { $count } { $collectibles }
    }

# en: or outlast the other team
setup-goal-teams-more = o aguantad más que el rival

# en: Your goal
setup-goal-own = Vuestro objetivo

# en: is at the end of the checklist
setup-goal-own-more = está al final de la lista

# en: Setup code
setup-code = Código de partida

## The map and its key

# en: N
setup-north = N

# en: Tile by tile
setup-key = Loseta a loseta

# note: Beside the heading: one of these, or both.
# en: turn each tile's arrow as shown
setup-key-arrows = orientad las flechas como se indica

# en: the thick side is a turned tile's top
setup-key-tops = el lado grueso es la parte de arriba de la loseta

# en: On the map
setup-on-the-map = En el mapa

## Beside the map

# en: At the start
setup-start = Al empezar

# en: Team { $team }
setup-team = Equipo { $team }

# note: $cell is like B3.
# en: On { $cell }, facing { $heading }
setup-pawn = En { $cell }, rumbo al { $heading }

# en: Player { $seat } starts
setup-starts = Empieza el jugador { $seat }

# en: Team { $team }: player { $seat } starts
setup-starts-team = Equipo { $team }: empieza el jugador { $seat }

# en: { $gauge }: { $value }
setup-gauge = { $gauge }: { $value }

# en: Health deck
setup-stack-health = Mazo de vida

# en: Health cards
setup-stack-health-line = Cartas de vida

# en: Team { $team } health
setup-stack-health-team = Vida del equipo { $team }

# en: Time deck
setup-stack-time = Mazo de tiempo

# en: Team { $team } time
setup-stack-time-team = Tiempo del equipo { $team }

# en: Action cards
setup-stack-action = Cartas de acción

# en: face up, top first
setup-lying-stacked = bocarriba, desde arriba

# en: face up, from the left
setup-lying-in-line = bocarriba, desde la izquierda

# en: shuffled, face down
setup-lying-shuffled = barajadas, bocabajo

# en: shuffled in
setup-lying-mixed = en el mazo de robo

# en: face up
setup-lying-open = bocarriba

## The checklist. Each step has a title, and one or more sentences.

# en: Checklist
setup-checklist = Paso a paso

# en: Pieces
setup-needs-title = Piezas

# note: $parts is a list of the names below, and of modules.
# en: You need { $parts }.
setup-needs = Necesitáis { $parts }.

# en: the first-game kit
setup-part-first-game = el kit de primera partida

# en: the base game
setup-part-base = el juego básico

# en: the Action expansion
setup-part-action = la expansión de acciones

# en: the GPS expansion
setup-part-gps = la expansión de GPS

# en: the Time expansion
setup-part-time = la expansión de tiempo

# en: Map
setup-map-title = Mapa

# en: Lay the tiles as in the picture.
setup-map = Colocad las losetas como en la imagen.

# note: $tiles is a list of setup-copies.
# en: Stack { $tiles } beside the map as the tile deck, and put the rest away.
setup-spares = Apilad { $tiles } junto al mapa, como reserva, y guardad el resto.

# en: Stack { $tiles } beside the map as the tile deck.
setup-spares-only = Apilad { $tiles } junto al mapa, como reserva.

# en: Put the rest away.
setup-no-spares = Guardad el resto.

# en: { $count ->
# en:     [one] 1 { $name } tile
# en:    *[other] { $count } { $name } tiles
# en: }
setup-copies =
    { $count ->
        [one] 1 loseta
       *[other] { $count } losetas
    } de { $name }

# en: Seats
setup-seats-title = Asientos

# en: Take one animal's markers each, and sit clockwise by their numbers, 1 to { $players }.
setup-seats = Coged cada uno los marcadores de un animal y sentaos en sentido horario según su número, del 1 al { $players }.

# en: Odd numbers are team A, and even numbers team B.
setup-seats-teams = Los impares son el equipo A, y los pares, el B.

# en: Whoever starts takes the crown.
setup-crown = Quien empieza coge la corona.

# en: Pawn
setup-vehicle-title = Peón

# en: Put the { $vehicle } on the starting tile, as shown.
setup-vehicle = Poned { NOUN($vehicle, with: "the") } en la loseta de salida, como se muestra.

# en: Put both teams' pawns on the starting tile, as shown.
setup-vehicle-teams = Poned los peones de ambos equipos en la loseta de salida, como se muestra.

# en: Set the { $gauges }.
setup-gauges = Ajustad cada indicador ({ $gauges }).

# en: Figures
setup-figures-title = Figuras

# note: $figures is a list of setup-figure.
# en: Place { $figures }.
setup-figures = Poned { $figures }.

# en: { NOUN($figure, with: "a") } on { $cell }
setup-figure = { NOUN($figure, with: "a") } en { $cell }

# en: { NOUN($figure, with: "a") } on { $cell } (facing { $heading })
setup-figure-facing = { NOUN($figure, with: "a") } en { $cell } (rumbo al { $heading })

# en: Modules' cards
setup-modules-title = Cartas de los módulos

# en: Health
setup-health-title = Vida

# en: Stack the listed health cards face up.
setup-health = Apilad bocarriba las cartas de vida indicadas.

# en: Stack each team's health cards face up.
setup-health-teams = Apilad bocarriba las cartas de vida de cada equipo.

# en: Shuffle the listed health cards, and stack them face down.
setup-health-hidden = Barajad las cartas de vida indicadas y apiladlas bocabajo.

# en: Shuffle each team's health cards, and stack them face down.
setup-health-hidden-teams = Barajad las cartas de vida de cada equipo y apiladlas bocabajo.

# en: Lay the listed health cards face up in one line.
setup-health-line = Poned en línea, bocarriba, las cartas de vida indicadas.

# en: Shuffle the listed health cards, and lay them face down in one line.
setup-health-hidden-line = Barajad las cartas de vida indicadas y ponedlas en línea, bocabajo.

# en: Each team puts a marker on the first, and moves it one card on for each damage.
setup-line = Cada equipo pone un marcador en la primera y lo avanza una carta por cada punto de daño.

# en: The first handicap applies at once.
setup-top-handicap = La primera desventaja ya se aplica.

# en: No handicap applies yet.
setup-no-handicap = Aún no se aplica ninguna desventaja.

# en: Time
setup-time-title = Tiempo

# en: Shuffle the listed time cards, and stack them face down.
setup-time = Barajad las cartas de tiempo indicadas y apiladlas bocabajo.

# en: Shuffle each team's time cards, and stack them face down.
setup-time-teams = Barajad las cartas de tiempo de cada equipo y apiladlas bocabajo.

# en: GPS
setup-gps-title = GPS

# en: Shuffle the GPS cards into a pile.
setup-gps = Barajad las cartas de GPS y formad un mazo.

# en: Actions
setup-actions-title = Acciones

# en: Lay the listed action cards face up, where everyone can reach them.
setup-actions = Poned las cartas de acción indicadas bocarriba, al alcance de todos.

# en: Shuffle the { $deck } cards into a face-down pile.
setup-own-deck = Barajad las cartas de { $deck } y formad un mazo bocabajo.

# en: Draw pile
setup-pile-title = Mazo de robo

# en: Shuffle the { $game } vehicle cards into a pile, { $lying ->
# en:     [up] face up
# en:    *[down] face down
# en: }.
setup-pile = Barajad las cartas de vehículo de { $game } y formad un mazo { $lying ->
        [up] bocarriba
       *[down] bocabajo
    }.

# note: $more is a list of the two below.
# en: Shuffle the { $game } vehicle cards with { $more } into a pile, { $lying ->
# en:     [up] face up
# en:    *[down] face down
# en: }.
setup-pile-with = Barajad las cartas de vehículo de { $game } con { $more }, y formad un mazo { $lying ->
        [up] bocarriba
       *[down] bocabajo
    }.

# en: every { $names }
setup-pile-shared = todas las de { $names }

# en: the listed action cards
setup-pile-actions = las cartas de acción indicadas

# en: Leave out { $names }.
setup-leave-out = Dejad fuera { $names }.

# en: Everyone draws { $hand }.
setup-draw = Cada uno roba { $hand }.

# en: Everyone draws { $hand }, whatever the hand limit.
setup-draw-limited = Cada uno roba { $hand }, sea cual sea el límite de mano.

# en: Row
setup-row-title = Fila

# en: Lay instruction tokens { $row }.
setup-row = Poned en fila las fichas de instrucción { $row }.

# en: Lay instruction tokens { $row } for each team.
setup-row-each = Cada equipo pone en fila sus fichas de instrucción { $row }.

# en: Lay instruction tokens { $first } for team A, and { $second } for team B.
setup-row-by-team = Poned en fila las fichas de instrucción { $first } para el equipo A, y { $second } para el B.

# en: 1 to { $slots } in a row
setup-tokens = de la 1 a la { $slots }

# en: 1 to { $slots } in a row ({ $usual } without { $card })
setup-tokens-changed = de la 1 a la { $slots } ({ $usual } sin { $card })

# en: Agree
setup-agree-title = Acordad

# en: After each { $collectible }, everyone may draw a card and show their hand.
setup-agree-collect-reward = Tras cada { $collectible }, cada uno puede robar una carta y enseñar su mano.

# en: You may talk between rounds, but not name your cards.
setup-agree-round-talk = Podéis hablar entre rondas, pero sin nombrar vuestras cartas.

# en: The start player is drawn by lot each round.
setup-agree-random-start = El jugador inicial se echa a suertes cada ronda.

# en: Discuss may go only into the first or the last slot.
setup-agree-discuss-at-ends = La Charla solo puede ir en el primer o el último hueco.

# en: A collected tile leaves a hole.
setup-agree-holes = Cada loseta conseguida deja un agujero.

# en: Goal
setup-goal-title = Objetivo

## The tuck box

# en: { $game }: tuck boxes
box-document = { $game }: estuches

# en: { $count ->
# en:     [one] 1 card
# en:    *[other] { $count } cards
# en: }
box-cards =
    { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }

# en: Cut the solid line, score and fold the dashed ones, and glue the tab inside.
box-how = Cortad por la línea continua, marcad y doblad las discontinuas y pegad la pestaña por dentro.

# en: glue
box-glue = pegar
