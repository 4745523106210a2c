### The setup page. It has no bold: stars would print as they are.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The heading

# en: { $game }: table setup
setup-document = { $game }: Spielaufbau

# en: Table setup
setup-title = Spielaufbau

# en: Table { $number } of { $total }
setup-title-numbered = Aufbau { $number } von { $total }

# en: { $players ->
# en:     [one] 1 player
# en:    *[other] { $players } players
# en: }
setup-players = { $players } { $players ->
        [one] Person
       *[other] Personen
    }

# en: { $players } players in two teams
setup-players-in-teams = { $players } Personen in zwei Teams

# en: { $level ->
# en:     [easy] easy
# en:     [hard] hard
# en:    *[normal] medium
# en: }
setup-level =
    { $level ->
        [easy] leicht
        [hard] schwer
       *[normal] mittel
    }

# en: { $count ->
# en:     [one] Visit the { $collectible }
# en:    *[other] Visit all { $count } { $collectibles }
# en: }
setup-goal = Besucht { $count ->
        [one] { NOUN($collectible, case: "acc", with: "the") }
       *[other] alle { $count } { $collectibles }
    }

# en: before your health runs out
setup-goal-more = solange ihr Leben habt

# en: { $count ->
# en:     [one] Race to { NOUN($collectible, with: "a") }
# en:    *[other] Race to { $count } { $collectibles }
# en: }
setup-goal-teams = Holt zuerst { $count ->
        [one] { NOUN($collectible, case: "acc", with: "a") }
       *[other] { $count } { $collectibles }
    }

# en: or outlast the other team
setup-goal-teams-more = oder haltet länger durch

# en: Your goal
setup-goal-own = Eure Aufgabe

# en: is at the end of the checklist
setup-goal-own-more = steht am Ende der Checkliste

# en: Setup code
setup-code = Aufbaucode

## The map and its key

# en: N
setup-north = N

# en: Tile by tile
setup-key = Feld für Feld

# note: Beside the heading: one of these, or both.
# en: turn each tile's arrow as shown
setup-key-arrows = Pfeile so ausrichten wie gezeigt

# en: the thick side is a turned tile's top
setup-key-tops = dicke Seite: Oberkante des Plättchens

# en: On the map
setup-on-the-map = Auf dem Spielplan

## Beside the map

# en: At the start
setup-start = Zu Beginn

# en: Team { $team }
setup-team = Team { $team }

# note: $cell is like B3.
# en: On { $cell }, facing { $heading }
setup-pawn = Auf { $cell }, nach { $heading }

# en: Player { $seat } starts
setup-starts = Spieler { $seat } beginnt

# en: Team { $team }: player { $seat } starts
setup-starts-team = Team { $team }: Spieler { $seat } beginnt

# en: { $gauge }: { $value }
setup-gauge = { $gauge }: { $value }

# en: Health deck
setup-stack-health = Lebensstapel

# en: Health cards
setup-stack-health-line = Lebenskarten

# en: Team { $team } health
setup-stack-health-team = Leben Team { $team }

# en: Time deck
setup-stack-time = Zeitstapel

# en: Team { $team } time
setup-stack-time-team = Zeit Team { $team }

# en: Action cards
setup-stack-action = Aktionskarten

# en: face up, top first
setup-lying-stacked = offen, oberste zuerst

# en: face up, from the left
setup-lying-in-line = offen, von links

# en: shuffled, face down
setup-lying-shuffled = gemischt, verdeckt

# en: shuffled in
setup-lying-mixed = eingemischt

# en: face up
setup-lying-open = offen

## The checklist. Each step has a title, and one or more sentences.

# en: Checklist
setup-checklist = Checkliste

# en: Pieces
setup-needs-title = Material

# note: $parts is a list of the names below, and of modules.
# en: You need { $parts }.
setup-needs = Ihr braucht { $parts }.

# en: the first-game kit
setup-part-first-game = das Einstiegsset

# en: the base game
setup-part-base = das Grundspiel

# en: the Action expansion
setup-part-action = die Aktions-Erweiterung

# en: the GPS expansion
setup-part-gps = die GPS-Erweiterung

# en: the Time expansion
setup-part-time = die Zeit-Erweiterung

# en: Map
setup-map-title = Spielplan

# en: Lay the tiles as in the picture.
setup-map = Legt die Plättchen wie im Bild aus.

# note: $tiles is a list of setup-copies.
# en: Stack { $tiles } beside the map as the tile deck, and put the rest away.
setup-spares = Stapelt { $tiles } als Vorrat daneben und legt den Rest weg.

# en: Stack { $tiles } beside the map as the tile deck.
setup-spares-only = Stapelt { $tiles } als Vorrat daneben.

# en: Put the rest away.
setup-no-spares = Legt den Rest weg.

# en: { $count ->
# en:     [one] 1 { $name } tile
# en:    *[other] { $count } { $name } tiles
# en: }
setup-copies = { $count } × { $name }

# en: Seats
setup-seats-title = Sitzordnung

# en: Take one animal's markers each, and sit clockwise by their numbers, 1 to { $players }.
setup-seats = Nehmt je die Marker eines Tiers und setzt euch im Uhrzeigersinn nach deren Zahlen, 1 bis { $players }.

# en: Odd numbers are team A, and even numbers team B.
setup-seats-teams = Ungerade Zahlen sind Team A, gerade Team B.

# en: Whoever starts takes the crown.
setup-crown = Wer beginnt, nimmt die Krone.

# en: Pawn
setup-vehicle-title = Spielstein

# en: Put the { $vehicle } on the starting tile, as shown.
setup-vehicle = Setzt { NOUN($vehicle, case: "acc", with: "the") } wie abgebildet auf das Startfeld.

# en: Put both teams' pawns on the starting tile, as shown.
setup-vehicle-teams = Setzt beide Spielsteine wie abgebildet auf das Startfeld.

# en: Set the { $gauges }.
setup-gauges = Stellt { $gauges } ein.

# en: Figures
setup-figures-title = Figuren

# note: $figures is a list of setup-figure.
# en: Place { $figures }.
setup-figures = Setzt { $figures }.

# en: { NOUN($figure, with: "a") } on { $cell }
setup-figure = { NOUN($figure, case: "acc", with: "a") } auf { $cell }

# en: { NOUN($figure, with: "a") } on { $cell } (facing { $heading })
setup-figure-facing = { NOUN($figure, case: "acc", with: "a") } auf { $cell } (nach { $heading })

# en: Modules' cards
setup-modules-title = Modulkarten

# en: Health
setup-health-title = Leben

# en: Stack the listed health cards face up.
setup-health = Stapelt die genannten Lebenskarten offen.

# en: Stack each team's health cards face up.
setup-health-teams = Stapelt die Lebenskarten jedes Teams offen.

# en: Shuffle the listed health cards, and stack them face down.
setup-health-hidden = Mischt die genannten Lebenskarten und stapelt sie verdeckt.

# en: Shuffle each team's health cards, and stack them face down.
setup-health-hidden-teams = Mischt die Lebenskarten jedes Teams und stapelt sie verdeckt.

# en: Lay the listed health cards face up in one line.
setup-health-line = Legt die genannten Lebenskarten offen nebeneinander.

# en: Shuffle the listed health cards, and lay them face down in one line.
setup-health-hidden-line = Mischt die genannten Lebenskarten und legt sie verdeckt nebeneinander.

# en: Each team puts a marker on the first, and moves it one card on for each damage.
setup-line = Jedes Team setzt einen Marker auf die erste und rückt ihn je Schaden eine Karte weiter.

# en: The first handicap applies at once.
setup-top-handicap = Das erste Handicap gilt sofort.

# en: No handicap applies yet.
setup-no-handicap = Noch gilt kein Handicap.

# en: Time
setup-time-title = Zeit

# en: Shuffle the listed time cards, and stack them face down.
setup-time = Mischt die genannten Zeitkarten und stapelt sie verdeckt.

# en: Shuffle each team's time cards, and stack them face down.
setup-time-teams = Mischt die Zeitkarten jedes Teams und stapelt sie verdeckt.

# en: GPS
setup-gps-title = GPS

# en: Shuffle the GPS cards into a pile.
setup-gps = Mischt die GPS-Karten zu einem Stapel.

# en: Actions
setup-actions-title = Aktionen

# en: Lay the listed action cards face up, where everyone can reach them.
setup-actions = Legt die genannten Aktionskarten offen und für alle erreichbar aus.

# en: Shuffle the { $deck } cards into a face-down pile.
setup-own-deck = Mischt die { $deck }-Karten zu einem verdeckten Stapel.

# en: Draw pile
setup-pile-title = Nachziehstapel

# en: Shuffle the { $game } vehicle cards into a pile, { $lying ->
# en:     [up] face up
# en:    *[down] face down
# en: }.
setup-pile =
    Mischt die Fahrzeugkarten von „{ $game }“ zu einem { $lying ->
        [up] offenen
       *[down] verdeckten
    } Stapel.

# note: $more is a list of the two below.
# en: Shuffle the { $game } vehicle cards with { $more } into a pile, { $lying ->
# en:     [up] face up
# en:    *[down] face down
# en: }.
setup-pile-with =
    Mischt die Fahrzeugkarten von „{ $game }“ mit { $more } zu einem { $lying ->
        [up] offenen
       *[down] verdeckten
    } Stapel.

# en: every { $names }
setup-pile-shared = allen Exemplaren von { $names }

# en: the listed action cards
setup-pile-actions = den genannten Aktionskarten

# en: Leave out { $names }.
setup-leave-out = Lasst weg: { $names }.

# en: Everyone draws { $hand }.
setup-draw = Zieht je { $hand } { $hand ->
        [one] Karte
       *[other] Karten
    }.

# en: Everyone draws { $hand }, whatever the hand limit.
setup-draw-limited = Zieht je { $hand } { $hand ->
        [one] Karte
       *[other] Karten
    }, trotz Handlimit.

# en: Row
setup-row-title = Reihe

# en: Lay instruction tokens { $row }.
setup-row = Legt die Befehlsmarker { $row }.

# en: Lay instruction tokens { $row } for each team.
setup-row-each = Legt für jedes Team die Befehlsmarker { $row }.

# en: Lay instruction tokens { $first } for team A, and { $second } for team B.
setup-row-by-team = Legt für Team A die Befehlsmarker { $first }, für Team B { $second }.

# en: 1 to { $slots } in a row
setup-tokens = 1 bis { $slots } in eine Reihe

# en: 1 to { $slots } in a row ({ $usual } without { $card })
setup-tokens-changed = 1 bis { $slots } in eine Reihe ({ $usual } ohne „{ $card }“)

# en: Agree
setup-agree-title = Vereinbart

# en: After each { $collectible }, everyone may draw a card and show their hand.
setup-agree-collect-reward = Nach { NOUN($collectible, case: "dat", with: "each") } dürfen alle eine Karte ziehen und ihre Handkarten zeigen.

# en: You may talk between rounds, but not name your cards.
setup-agree-round-talk = Zwischen den Runden dürft ihr reden, aber eure Karten nicht nennen.

# en: The start player is drawn by lot each round.
setup-agree-random-start = Der Startspieler wird jede Runde ausgelost.

# en: Discuss may go only into the first or the last slot.
setup-agree-discuss-at-ends = „Absprache“ darf nur auf den ersten oder letzten Platz.

# en: A collected tile leaves a hole.
setup-agree-holes = Ein eingesammeltes Plättchen hinterlässt ein Loch.

# en: Goal
setup-goal-title = Aufgabe

## The tuck box

# en: { $game }: tuck boxes
box-document = { $game }: Faltschachteln

# en: { $count ->
# en:     [one] 1 card
# en:    *[other] { $count } cards
# en: }
box-cards = { $count } { $count ->
        [one] Karte
       *[other] Karten
    }

# en: Cut the solid line, score and fold the dashed ones, and glue the tab inside.
box-how = Schneidet an der durchgezogenen Linie, ritzt und faltet die gestrichelten und klebt die Lasche innen fest.

# en: glue
box-glue = kleben
