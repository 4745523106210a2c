### start-here.pdf. It takes its rules of play from rulebook.ftl, and has the same variables.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

# en: Start here
start-title = Hier geht’s los

# en: { $count ->
# en:     [one] This kit includes the module { $names }. **Read its chapter in the rulebook too**, for its setup, rules and cards.
# en:    *[other] This kit includes the modules { $names }. **Read their chapters in the rulebook too**, for their setup, rules and cards.
# en: }
start-modules =
    { $count ->
        [one] Zu diesem Material gehört das Modul { $names }. **Lest auch sein Kapitel in der Anleitung**: Dort stehen Aufbau, Regeln und Karten.
       *[other] Zu diesem Material gehören die Module { $names }. **Lest auch ihre Kapitel in der Anleitung**: Dort stehen Aufbau, Regeln und Karten.
    }

# en: Naivigation: { $game }, start here
start-document = Naivigation: { $game }, hier geht’s los

# en: Allow an hour
start-fact-time = Etwa eine Stunde

# en: once the pieces are cut
start-fact-time-more = nach dem Ausschneiden

## Printing and cutting

# en: Print the first-game kit
start-print = Druckt das Einstiegsset

# note: $pages is one of the next two, or both in a list.
# en: **Print only { $pages }.** That is { $sheets ->
# en:     [one] 1 sheet
# en:    *[other] { $sheets } sheets
# en: }, with all that your first game needs.
start-pages = **Druckt nur { $pages }.** Das { $sheets ->
        [one] ist 1 Bogen
       *[other] sind { $sheets } Bögen
    } mit allem für die erste Partie.

# en: { $range } of sheets.pdf
start-pages-own = { $range } aus sheets.pdf

# en: { $range } of sheets.pdf in the folder “shared”
start-pages-shared = { $range } aus sheets.pdf im Ordner „shared“

# en: page { $first }
start-page = Seite { $first }

# en: pages { $first } to { $last }
start-page-range = die Seiten { $first } bis { $last }

# en: **Choose { $paper } paper, and actual size (100%)**, never “fit to page”. Check the ruler at the edge of a sheet.
start-scale = **Wählt { $paper }-Papier und „Tatsächliche Größe“ (100 %)**, nie „An Seite anpassen“. Prüft den Maßstab am Rand.

# en: { $backs ->
# en:     [long-edge] **Print on both sides**, flipped on the long edge. Card stock is best.
# en:     [short-edge] **Print on both sides**, flipped on the short edge. Card stock is best.
# en:     [fold] **Print on one side.** Fold each sheet on its dashed line, and glue the halves together.
# en:    *[none] **Print on one side of card stock.** Face-down cards show through office paper: if that is all you have, glue each sheet to a cereal box, or use sleeves.
# en: }
start-backs =
    { $backs ->
        [long-edge] **Druckt beidseitig**, über die lange Kante gewendet, am besten auf Karton.
        [short-edge] **Druckt beidseitig**, über die kurze Kante gewendet, am besten auf Karton.
        [fold] **Druckt einseitig.** Faltet jeden Bogen an der gestrichelten Linie und klebt die Hälften zusammen.
       *[none] **Druckt einseitig auf Karton.** Auf Druckerpapier scheinen verdeckte Karten durch: Klebt die Bögen notfalls auf Müslipackungen oder nehmt Kartenhüllen.
    }

# en: **Cut** with a ruler and a craft knife, or with scissors: { $cuts } straight cuts in all.
start-cut = **Schneidet** mit Lineal und Bastelmesser oder mit der Schere: insgesamt { $cuts } gerade Schnitte.

# en: { $marks ->
# en:     [lines] Follow the lines.
# en:     [none] Follow the edges of the pieces.
# en:    *[ticks] Line the ruler up with the marks, and stop short of the paper's edge, so that the sheet holds together until the last cut.
# en: }
start-marks =
    { $marks ->
        [lines] Folgt den Linien.
        [none] Folgt den Kanten der Teile.
       *[ticks] Legt das Lineal an die Schnittmarken und hört kurz vor dem Papierrand auf, damit der Bogen bis zum letzten Schnitt zusammenhält.
    }

# en: Cut the pawn out along its circle.
start-pawn = Schneidet den Spielstein rund aus.

# en: You should now have
start-you-have = Das solltet ihr jetzt haben

## The table

# en: Lay the table
start-setup = Baut das Spiel auf

# en: **Map.** Lay the tiles as in the picture. The top is north.
start-map = **Spielplan.** Legt die Plättchen wie im Bild aus. Jedes ist ein Feld. Oben ist Norden.

# en: The map, and the names of its tiles, row by row
start-map-alt = Der Spielplan und die Namen seiner Plättchen, Zeile für Zeile

# en: **Pawn.** Put it on { $cell }, pointing **{ $heading }**.
start-pawn-on = **Spielstein.** Setzt ihn auf { $cell }, mit der Spitze nach **{ $heading }**.

# en: Lay out the { $gauge } gauge, with its marker on { $value }.
start-gauge = Legt die Anzeige für { NOUN($gauge, case: "acc", with: "the") } aus, mit dem Marker auf { $value }.

# en: **Health.** Shuffle the health cards, and stack { $count } of them **face down** as the health deck. If any are left, put them away unseen.
start-health = **Leben.** Mischt die Lebenskarten und legt { $count } davon **verdeckt** als Lebensstapel bereit. Legt den Rest unbesehen weg.

# en: **Draw pile.** Shuffle all the vehicle cards into one pile.
start-pile = **Nachziehstapel.** Mischt alle Fahrzeugkarten zu einem Stapel.

# en: For each damage, turn the top health card **face up** beside the deck. Its **handicap** is a rule that you all obey from then on, even in the middle of a row.
start-lose-health = Legt für jeden Schaden die oberste Lebenskarte **offen** neben den Stapel. Deren **Handicap** ist eine Regel, die ab sofort für euch alle gilt, auch mitten in einer Reihe.

# en: If the tile across an edge blocks you, you take no damage for wrapping.
start-blocked = Blockiert euch das Feld jenseits des Rands, kostet das Überqueren keinen Schaden.

## What is on the pieces

# en: The cards and tiles
start-cards = Die Karten und Plättchen

# en: Handicaps on the health cards
start-handicaps = Handicaps auf den Lebenskarten

# en: If a question comes up
start-questions = Falls Fragen aufkommen

# en: It can't be another Wildcard.
start-wildcard = Joker ausgenommen.

# en: **After the last card** of a row, { $network ->
# en:     [roads] first pay for leaving the road. Then obey
# en:    *[other] obey
# en: } each face-up handicap that says “after each round”, oldest first. Only then does the crown move.
start-round-end = **Nach der letzten Karte** einer Reihe { $network ->
        [roads] folgt erst der Schaden fürs Verlassen der Straße. Dann befolgt ihr
       *[other] befolgt ihr
    } jedes offene Handicap mit „Nach jeder Runde“, das älteste zuerst. Erst dann wandert die Krone.

# en: **A handicap that turns up in mid-row** leaves the cards where they lie. One that shortens the row waits for the next round.
start-mid-row = **Neues Handicap mitten in der Reihe?** Gelegte Karten bleiben liegen. Kürzer wird die Reihe erst nächste Runde.

# en: **No legal play?** Ignore the oldest handicaps for that turn, as few as you need to.
start-newer-wins = **Ihr dürft keine Karte legen?** Ignoriert dieses eine Mal die ältesten Handicaps, so wenige wie möglich.

## The end

# en: What to add next
start-next = So geht es weiter

# en: **The usual game** is harder: { $health } health cards, face up. It adds Speedup, more handicaps and, if you want to talk, Discuss. Print { $pages }, and read the rulebook.
start-next-base = **Das normale Spiel** ist schwerer: { $health } Lebenskarten, offen. Dazu kommen „Tempo“, mehr Handicaps und, wenn ihr unbedingt reden wollt, „Absprache“. Druckt { $pages } und lest die Anleitung.

# en: **The usual game** is harder: { $health } health cards, face up. The rulebook explains it.
start-next-rulebook = **Das normale Spiel** ist schwerer: { $health } Lebenskarten, offen. Die Anleitung erklärt es.

# en: **Then add one expansion at a time.** Action cards make the game easier, so begin with those.
start-next-expansions = **Nehmt dann die Erweiterungen einzeln dazu.** Beginnt mit den Aktionskarten: Sie erleichtern das Spiel.
