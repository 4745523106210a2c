### The setup page. It has no bold: stars would print as they are.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The heading

# en: { $game }: table setup
setup-document = { $game }: przygotowanie stołu

# en: Table setup
setup-title = Przygotowanie stołu

# en: Table { $number } of { $total }
setup-title-numbered = Stół { $number } z { $total }

# en: { $players ->
# en:     [one] 1 player
# en:    *[other] { $players } players
# en: }
setup-players =
    { $players } { $players ->
        [one] gracz
       *[other] graczy
    }

# en: { $players } players in two teams
setup-players-in-teams = { $players } graczy w dwóch drużynach

# en: { $level ->
# en:     [easy] easy
# en:     [hard] hard
# en:    *[normal] medium
# en: }
setup-level =
    { $level ->
        [easy] łatwy
        [hard] trudny
       *[normal] średni
    }

# en: { $count ->
# en:     [one] Visit the { $collectible }
# en:    *[other] Visit all { $count } { $collectibles }
# en: }
setup-goal =
    Odwiedźcie { $count ->
        [one] { NOUN($collectible, case: "acc") }
        [few] { $count } { NOUN($collectibles, case: "acc") }
       *[many] { $count } { NOUN($collectibles, case: "gen") }
    }

# en: before your health runs out
setup-goal-more = zanim skończą się karty życia

# en: { $count ->
# en:     [one] Race to { NOUN($collectible, with: "a") }
# en:    *[other] Race to { $count } { $collectibles }
# en: }
setup-goal-teams =
    Wyścig o { $count ->
        [one] { NOUN($collectible, case: "acc") }
        [few] { $count } { NOUN($collectibles, case: "acc") }
       *[many] { $count } { NOUN($collectibles, case: "gen") }
    }

# en: or outlast the other team
setup-goal-teams-more = albo o to, kto dłużej przetrwa

# en: Your goal
setup-goal-own = Wasze zadanie

# en: is at the end of the checklist
setup-goal-own-more = znajdziecie na końcu listy

# en: Setup code
setup-code = Kod układu

## The map and its key

# en: N
setup-north = N

# en: Tile by tile
setup-key = Kafelek po kafelku

# note: Beside the heading: one of these, or both.
# en: turn each tile's arrow as shown
setup-key-arrows = strzałki ustawcie jak tutaj

# en: the thick side is a turned tile's top
setup-key-tops = gruby bok to góra obróconego kafelka

# en: On the map
setup-on-the-map = Na mapie

## Beside the map

# en: At the start
setup-start = Na starcie

# en: Team { $team }
setup-team = Drużyna { $team }

# note: $cell is like B3.
# en: On { $cell }, facing { $heading }
setup-pawn = Na { $cell }, czubkiem na { $heading }

# en: Player { $seat } starts
setup-starts = Zaczyna gracz { $seat }

# en: Team { $team }: player { $seat } starts
setup-starts-team = Drużyna { $team }: zaczyna gracz { $seat }

# en: { $gauge }: { $value }
setup-gauge = { $gauge }: { $value }

# en: Health deck
setup-stack-health = Talia życia

# en: Health cards
setup-stack-health-line = Karty życia

# en: Team { $team } health
setup-stack-health-team = Życie drużyny { $team }

# en: Time deck
setup-stack-time = Talia czasu

# en: Team { $team } time
setup-stack-time-team = Czas drużyny { $team }

# en: Action cards
setup-stack-action = Karty akcji

# en: face up, top first
setup-lying-stacked = odkryte, od wierzchu

# en: face up, from the left
setup-lying-in-line = odkryte, od lewej

# en: shuffled, face down
setup-lying-shuffled = potasowane, zakryte

# en: shuffled in
setup-lying-mixed = wtasowane

# en: face up
setup-lying-open = odkryte

## The checklist. Each step has a title, and one or more sentences.

# en: Checklist
setup-checklist = Krok po kroku

# en: Pieces
setup-needs-title = Elementy

# note: $parts is a list of the names below, and of modules.
# en: You need { $parts }.
setup-needs = Do wyjęcia: { $parts }.

# en: the first-game kit
setup-part-first-game = zestaw na pierwszą grę

# en: the base game
setup-part-base = gra podstawowa

# en: the Action expansion
setup-part-action = dodatek Akcje

# en: the GPS expansion
setup-part-gps = dodatek GPS

# en: the Time expansion
setup-part-time = dodatek Czas

# en: Map
setup-map-title = Mapa

# en: Lay the tiles as in the picture.
setup-map = Ułóżcie kafelki jak na rysunku.

# note: $tiles is a list of setup-copies.
# en: Stack { $tiles } beside the map as the tile deck, and put the rest away.
setup-spares = Obok mapy ułóżcie stos zapasowy: { $tiles }. Resztę odłóżcie.

# en: Stack { $tiles } beside the map as the tile deck.
setup-spares-only = Obok mapy ułóżcie stos zapasowy: { $tiles }.

# en: Put the rest away.
setup-no-spares = Resztę odłóżcie.

# en: { $count ->
# en:     [one] 1 { $name } tile
# en:    *[other] { $count } { $name } tiles
# en: }
setup-copies =
    { $count } { $count ->
        [one] kafelek
        [few] kafelki
       *[many] kafelków
    } „{ $name }”

# en: Seats
setup-seats-title = Gracze

# en: Take one animal's markers each, and sit clockwise by their numbers, 1 to { $players }.
setup-seats = Każdy bierze znaczniki z jednym zwierzęciem. Usiądźcie według numerów (1–{ $players }), zgodnie z ruchem wskazówek zegara.

# en: Odd numbers are team A, and even numbers team B.
setup-seats-teams = Numery nieparzyste to drużyna A, parzyste – drużyna B.

# en: Whoever starts takes the crown.
setup-crown = Kto zaczyna, bierze koronę.

# en: Pawn
setup-vehicle-title = Pionek

# en: Put the { $vehicle } on the starting tile, as shown.
setup-vehicle = Połóżcie { NOUN($vehicle, case: "acc") } na kafelku startowym, jak na rysunku.

# en: Put both teams' pawns on the starting tile, as shown.
setup-vehicle-teams = Połóżcie pionki obu drużyn na kafelku startowym, jak na rysunku.

# en: Set the { $gauges }.
setup-gauges = Do ustawienia: { $gauges }.

# en: Figures
setup-figures-title = Figurki

# note: $figures is a list of setup-figure.
# en: Place { $figures }.
setup-figures = Połóżcie { $figures }.

# en: { NOUN($figure, with: "a") } on { $cell }
setup-figure = { NOUN($figure, case: "acc") } na { $cell }

# en: { NOUN($figure, with: "a") } on { $cell } (facing { $heading })
setup-figure-facing = { NOUN($figure, case: "acc") } na { $cell } (czubkiem na { $heading })

# en: Modules' cards
setup-modules-title = Karty modułów

# en: Health
setup-health-title = Życie

# en: Stack the listed health cards face up.
setup-health = Ułóżcie podane karty życia w odkrytą talię.

# en: Stack each team's health cards face up.
setup-health-teams = Ułóżcie karty życia każdej drużyny w odkrytą talię.

# en: Shuffle the listed health cards, and stack them face down.
setup-health-hidden = Potasujcie podane karty życia i ułóżcie je w zakrytą talię.

# en: Shuffle each team's health cards, and stack them face down.
setup-health-hidden-teams = Potasujcie karty życia każdej drużyny i ułóżcie je w zakrytą talię.

# en: Lay the listed health cards face up in one line.
setup-health-line = Wyłóżcie podane karty życia w jednej linii, odkryte.

# en: Shuffle the listed health cards, and lay them face down in one line.
setup-health-hidden-line = Potasujcie podane karty życia i wyłóżcie je w jednej linii, zakryte.

# en: Each team puts a marker on the first, and moves it one card on for each damage.
setup-line = Każda drużyna kładzie znacznik na pierwszej z nich i przesuwa go o kartę za każde uszkodzenie.

# en: The first handicap applies at once.
setup-top-handicap = Pierwsze utrudnienie działa od razu.

# en: No handicap applies yet.
setup-no-handicap = Na razie nie działa żadne utrudnienie.

# en: Time
setup-time-title = Czas

# en: Shuffle the listed time cards, and stack them face down.
setup-time = Potasujcie podane karty czasu i ułóżcie je w zakrytą talię.

# en: Shuffle each team's time cards, and stack them face down.
setup-time-teams = Potasujcie karty czasu każdej drużyny i ułóżcie je w zakrytą talię.

# en: GPS
setup-gps-title = GPS

# en: Shuffle the GPS cards into a pile.
setup-gps = Potasujcie karty GPS i ułóżcie je w stos.

# en: Actions
setup-actions-title = Akcje

# en: Lay the listed action cards face up, where everyone can reach them.
setup-actions = Wyłóżcie podane karty akcji odkryte, w zasięgu wszystkich.

# en: Shuffle the { $deck } cards into a face-down pile.
setup-own-deck = Potasujcie talię „{ $deck }” i połóżcie ją zakrytą.

# en: Draw pile
setup-pile-title = Stos dobierania

# en: Shuffle the { $game } vehicle cards into a pile, { $lying ->
# en:     [up] face up
# en:    *[down] face down
# en: }.
setup-pile =
    Potasujcie karty pojazdu z gry „{ $game }” i ułóżcie { $lying ->
        [up] odkryty
       *[down] zakryty
    } stos.

# note: $more is a list of the two below.
# en: Shuffle the { $game } vehicle cards with { $more } into a pile, { $lying ->
# en:     [up] face up
# en:    *[down] face down
# en: }.
setup-pile-with =
    Potasujcie karty pojazdu z gry „{ $game }”, a z nimi { $more }. Ułóżcie { $lying ->
        [up] odkryty
       *[down] zakryty
    } stos.

# en: every { $names }
setup-pile-shared = wszystkie karty { $names }

# en: the listed action cards
setup-pile-actions = podane karty akcji

# en: Leave out { $names }.
setup-leave-out = Usuńcie karty: { $names }.

# en: Everyone draws { $hand }.
setup-draw =
    Każdy dobiera { $hand } { $hand ->
        [one] kartę
        [few] karty
       *[many] kart
    }.

# en: Everyone draws { $hand }, whatever the hand limit.
setup-draw-limited =
    Każdy dobiera { $hand } { $hand ->
        [one] kartę
        [few] karty
       *[many] kart
    }, bez względu na limit.

# en: Row
setup-row-title = Rząd

# en: Lay instruction tokens { $row }.
setup-row = Wyłóżcie w rzędzie żetony poleceń { $row }.

# en: Lay instruction tokens { $row } for each team.
setup-row-each = Dla każdej drużyny wyłóżcie w rzędzie żetony poleceń { $row }.

# en: Lay instruction tokens { $first } for team A, and { $second } for team B.
setup-row-by-team = Wyłóżcie w rzędach żetony poleceń: { $first } dla drużyny A oraz { $second } dla drużyny B.

# en: 1 to { $slots } in a row
setup-tokens = 1–{ $slots }

# en: 1 to { $slots } in a row ({ $usual } without { $card })
setup-tokens-changed = 1–{ $slots } (bez karty „{ $card }”: 1–{ $usual })

# en: Agree
setup-agree-title = Ustalenia

# en: After each { $collectible }, everyone may draw a card and show their hand.
setup-agree-collect-reward = Po zaliczeniu { NOUN($collectible, case: "gen") } każdy może dobrać kartę i pokazać swoje karty.

# en: You may talk between rounds, but not name your cards.
setup-agree-round-talk = Między rundami wolno rozmawiać, ale nie o tym, jakie macie karty.

# en: The start player is drawn by lot each round.
setup-agree-random-start = Pierwszego gracza losuje się co rundę.

# en: Discuss may go only into the first or the last slot.
setup-agree-discuss-at-ends = Naradę wolno kłaść tylko na pierwszym lub ostatnim miejscu.

# en: A collected tile leaves a hole.
setup-agree-holes = Po zaliczonym kafelku zostaje dziura.

# en: Goal
setup-goal-title = Zadanie

## The tuck box

# en: { $game }: tuck boxes
box-document = { $game }: pudełka na karty

# en: { $count ->
# en:     [one] 1 card
# en:    *[other] { $count } cards
# en: }
box-cards =
    { $count } { $count ->
        [one] karta
        [few] karty
       *[many] kart
    }

# en: Cut the solid line, score and fold the dashed ones, and glue the tab inside.
box-how = Wytnijcie wzdłuż linii ciągłej, nagniećcie i złóżcie wzdłuż przerywanych, a zakładkę wklejcie do środka.

# en: glue
box-glue = klej
