### The rulebook. Bold is **two stars**, and italic *one*.
### A variable that is named like a number of the rules, such as $hand or $slots, holds that number.
### But $collectibles is the game's word for them, and $needed is how many win.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Chapters

# en: Naivigation: { $game } rulebook
book-title = Naivigation: { $game }, Spielanleitung

# en: The rules of an unofficial edition of Naivigation, a game by Pandaqi (Tiamo Pastoor).
book-description = Die Regeln einer inoffiziellen Ausgabe von Naivigation, einem Spiel von Pandaqi (Tiamo Pastoor).

# en: Contents
book-contents = Inhalt

# en: In the box
book-chapter-box = Spielmaterial

# en: Setting up
book-chapter-setup = Spielaufbau

# en: Playing a round
book-chapter-round = Ablauf einer Runde

# en: Moving, visiting and damage
book-chapter-driving = Bewegung, Besuche und Schaden

# en: Cards and special tiles
book-chapter-cards = Karten und Sonderfelder

# en: Playing in teams
book-chapter-teams = Das Spiel in Teams

# en: Easier and harder
book-chapter-variants = Leichter und schwerer

# en: Expansion: Action cards
book-chapter-actions = Erweiterung: Aktionskarten

# en: Expansion: GPS cards
book-chapter-gps = Erweiterung: GPS-Karten

# en: Expansion: Time cards
book-chapter-time = Erweiterung: Zeitkarten

# en: Our rulings
book-chapter-rulings = Unsere Regelauslegungen

# en: Every card and tile
book-chapter-index = Alle Karten und Plättchen

# en: Quick reference
book-chapter-reference = Kurzübersicht

# en: In your game
book-in-your-game = In eurem Spiel

# note: Beside a number of the rules. $name is a module that changes it.
# en: With { $name }: { $count }
book-with-module = Mit „{ $name }“: { $count }

# note: Beside a step of the setup. $name is a module.
# en: Differs with { $name }
book-differs = Anders mit „{ $name }“

# en: In your game: { $count ->
# en:     [one] 1 card
# en:    *[other] { $count } cards
# en: }
book-cards-in-your-game = In eurem Spiel: { $count } { $count ->
        [one] Karte
       *[other] Karten
    }

# en: Example: { $title }
book-example = Beispiel: { $title }

# note: After words that point to another chapter.
# en: (page { $page })
book-see-page = (Seite { $page })

# en: The rest of the cards and tiles are in the index
book-the-rest = Die übrigen Karten und Plättchen stehen im Verzeichnis

## The cover

# en: who all steer one { $vehicle }
book-fact-players = steuern gemeinsam { NOUN($vehicle, case: "acc", with: "a") }

# en: Visit { $needed ->
# en:     [one] 1 { $collectible }
# en:    *[other] { $needed } { $collectibles }
# en: }
book-fact-goal = Besucht { $needed } { $needed ->
        [one] { NOUN($collectible, case: "acc") }
       *[other] { $collectibles }
    }

# en: before your health runs out
book-fact-goal-more = solange ihr Leben habt

# en: No talking
book-fact-silence = Reden verboten

# en: not even a raised eyebrow
book-fact-silence-more = Augenrollen auch

# en: Naivigation was designed by **Pandaqi (Tiamo Pastoor)**. This edition is unofficial. The shared rules are the designer's; the wording, the art, the rulings and most of the cards are not.
book-credit = Naivigation ist ein Spiel von **Pandaqi (Tiamo Pastoor)**. Diese Ausgabe ist inoffiziell. Vom Autor stammen die Grundregeln, nicht aber Texte, Grafik, Regelauslegungen und die meisten Karten.

## Setting up

# en: **You win or lose together.** Each round you lay a row of cards face down, in silence, and the { $vehicle } then does exactly what they say. Visit { $needed ->
# en:     [one] the { $collectible }
# en:    *[other] all { $needed } { $collectibles }
# en: } before your health runs out.
book-welcome = **Ihr gewinnt oder verliert gemeinsam.** Jede Runde legt ihr schweigend eine Reihe verdeckter Karten, und { NOUN($vehicle, with: "the") } tut dann genau, was darauf steht. Besucht { $needed ->
        [one] { NOUN($collectible, case: "acc", with: "the") }
       *[other] alle { $needed } { $collectibles }
    }, bevor eure Leben aufgebraucht sind.

# en: { $kind ->
# en:     [tiles] map { $count ->
# en:         [one] tile
# en:        *[other] tiles
# en:     }
# en:     [vehicle] vehicle { $count ->
# en:         [one] card
# en:        *[other] cards
# en:     }
# en:     [health] health { $count ->
# en:         [one] card
# en:        *[other] cards
# en:     }
# en:     [aids] player { $count ->
# en:         [one] aid
# en:        *[other] aids
# en:     }
# en:     [instruction] instruction { $count ->
# en:         [one] token
# en:        *[other] tokens
# en:     }
# en:     [start-player] { $count ->
# en:         [one] crown
# en:        *[other] crowns
# en:     }
# en:     [player] player { $count ->
# en:         [one] marker
# en:        *[other] markers
# en:     }
# en:     [pawn] { $count ->
# en:         [one] pawn
# en:        *[other] pawns
# en:     }
# en:     [track] { $count ->
# en:         [one] gauge
# en:        *[other] gauges
# en:     }
# en:     [marker] gauge { $count ->
# en:         [one] marker
# en:        *[other] markers
# en:     }
# en:     [figure] { $count ->
# en:         [one] figure
# en:        *[other] figures
# en:     }
# en:    *[card] other { $count ->
# en:         [one] card
# en:        *[other] cards
# en:     }
# en: }
book-piece =
    { $count ->
        [one] { $kind ->
            [tiles] Plättchen
            [vehicle] Fahrzeugkarte
            [health] Lebenskarte
            [aids] Spielhilfe
            [instruction] Befehlsmarker
            [start-player] Krone
            [player] Spielermarker
            [pawn] Spielstein
            [track] Anzeige
            [marker] Anzeigemarker
            [figure] Figur
           *[card] weitere Karte
        }
       *[other] { $kind ->
            [tiles] Plättchen
            [vehicle] Fahrzeugkarten
            [health] Lebenskarten
            [aids] Spielhilfen
            [instruction] Befehlsmarker
            [start-player] Kronen
            [player] Spielermarker
            [pawn] Spielsteine
            [track] Anzeigen
            [marker] Anzeigemarker
            [figure] Figuren
           *[card] weitere Karten
        }
    }

# en: Draw pile
book-spread-pile = Nachziehstapel

# en: Health deck
book-spread-health = Lebensstapel

# en: Tile deck
book-spread-map = Vorrat

# en: The row
book-spread-row = Die Reihe

# en: A hand
book-spread-hand = Handkarten

# en: The table before the first turn: the map with the pawn on its starting tile, the decks, the empty row and a hand.
book-spread-alt = Der Tisch zu Spielbeginn: der Spielplan mit dem Spielstein auf dem Startfeld, die Stapel, die leere Reihe und die Handkarten einer Person.

# en: Each expansion has cards of its own. You need none of them to begin.
book-box-more = Jede Erweiterung hat eigene Karten. Für den Anfang braucht ihr keine davon.

# en: **Map.** Lay { $tiles } tiles face up, { $rows } by { $columns }, among them the starting tile ({ $start }) and the { $needed } starred { $collectibles }.
book-setup-map = **Spielplan.** Legt { $tiles } Plättchen offen als { $rows } × { $columns } Felder aus, darunter das Startfeld ({ $start }) und { $needed ->
        [one] { NOUN($collectible, case: "acc", with: "the") }
       *[other] die { $needed } { $collectibles }
    } mit Stern.

# en: Copy a setup sheet or this picture, or place them at random, turned any way. The top is north.
book-setup-map-free = Folgt einem Aufbaublatt oder diesem Bild, oder legt sie zufällig und beliebig gedreht. Oben ist Norden.

# en: Copy a setup sheet or this picture, or turn them until roads lead to every { $collectible }. The top is north.
book-setup-map-roads = Folgt einem Aufbaublatt oder diesem Bild, oder dreht sie, bis Straßen zu { NOUN($collectible, case: "dat", with: "each") } führen. Oben ist Norden.

# en: Copy a setup sheet or this picture, or turn them until rails lead to every { $collectible }. The top is north.
book-setup-map-rails = Folgt einem Aufbaublatt oder diesem Bild, oder dreht sie, bis Gleise zu { NOUN($collectible, case: "dat", with: "each") } führen. Oben ist Norden.

# note: $names is a list of tiles' names.
# en: Keep { $spares } { $names } tiles aside as the **tile deck**, to fill gaps later.
book-setup-spares = Legt { $spares } Plättchen ({ $names }) als **Vorrat** bereit, um später Lücken zu füllen.

# en: **Pawn.** Put one pawn on the starting tile, and spin it to point at a random { $at ->
# en:     [corner] side or corner
# en:     [track] side that has track
# en:    *[side] side
# en: }.
book-setup-pawn = **Spielstein.** Setzt einen Spielstein auf das Startfeld und dreht ihn zufällig zu einer { $at ->
        [corner] Seite oder Ecke
        [track] Seite mit Gleis
       *[side] Seite
    }.

# note: $starts is a list of the next two.
# en: { $count ->
# en:     [one] **Gauge.** Lay it out with its marker.
# en:    *[other] **Gauges.** Lay each out with its marker.
# en: } Start { $starts }.
book-setup-gauges =
    { $count ->
        [one] **Anzeige.** Legt sie mit ihrem Marker aus.
       *[other] **Anzeigen.** Legt jede mit ihrem Marker aus.
    } Stellt { $starts }.

# en: the { $gauge } at { $value }
book-gauge-at = { NOUN($gauge, case: "acc", with: "the") } auf { $value }

# en: the { $gauge } wherever its marker lands when you drop it
book-gauge-random = { NOUN($gauge, case: "acc", with: "the") } auf einen zufälligen Wert (lasst den Marker darauf fallen)

# en: Line up N with the top of the map.
book-setup-compass = Das N zeigt zur Oberkante des Spielplans.

# en: **Draw pile.** Shuffle all the vehicle cards into one pile.
book-setup-pile = **Nachziehstapel.** Mischt alle Fahrzeugkarten zu einem Stapel.

# en: **Draw pile.** Shuffle all the vehicle cards, without { $names }, into one pile.
book-setup-pile-without = **Nachziehstapel.** Mischt alle Fahrzeugkarten außer { $names } zu einem Stapel.

# en: Lay it **face up**: seeing what the others draw is your one clue. Everyone draws a hand of { $hand }, then hides it.
book-setup-pile-up = Legt ihn **offen** hin: Was die anderen ziehen, ist euer einziger Hinweis. Zieht je { $hand } { $hand ->
        [one] Handkarte
       *[other] Handkarten
    } und haltet sie dann geheim.

# en: Lay it **face down** (without Discuss, face up). Everyone draws a hand of { $hand }, and hides it.
book-setup-pile-down = Legt ihn **verdeckt** hin (ohne „Absprache“ offen). Zieht je { $hand } { $hand ->
        [one] Handkarte
       *[other] Handkarten
    } und haltet sie geheim.

# en: **Health.** Shuffle all the health cards, and stack { $health } **face up**. The top card's **handicap** is a rule that you obey from the first turn.
book-setup-health = **Leben.** Mischt alle Lebenskarten und stapelt { $health } davon **offen**. Das **Handicap** der obersten ist eine Regel, die von Anfang an gilt.

# en: **Row.** Lay out instruction tokens 1 to { $slots }: below each is a **slot**. Everyone picks an animal, in the order of their numbers, and takes its markers. Keep one in front of you. Anyone may be the **start player**, and takes the crown.
book-setup-row = **Reihe.** Legt die Befehlsmarker 1 bis { $slots } aus: Unter jedem ist ein **Platz**. Nehmt je die Marker eines Tiers, reihum nach ihren Nummern. Lasst einen davon vor euch liegen. Wer mag, wird **Startspieler** und nimmt die Krone.

## A round

# en: **No talking.** You may not communicate about the game in any way: no words, signs or meaningful looks. But do watch what the others draw, and which slots they take.
book-no-talking = **Reden verboten.** Ihr dürft euch in keiner Weise über das Spiel verständigen: keine Worte, keine Zeichen, keine vielsagenden Blicke. Achtet aber darauf, was die anderen ziehen und welche Plätze sie wählen.

# en: **Fill the row.** Take turns clockwise, beginning with the start player. On your turn, put one card from your hand **face down** into **any empty slot**, set one of your markers by it, and draw back up to { $hand ->
# en:     [one] 1 card
# en:    *[other] { $hand } cards
# en: }. Keep going until no slot is empty. Some of you may get more turns than others.
book-fill = **Reihe füllen.** Ihr legt reihum im Uhrzeigersinn, der Startspieler beginnt. Wer dran ist, legt eine Handkarte **verdeckt** auf einen **beliebigen freien Platz**, legt einen eigenen Marker dazu und zieht auf { $hand } { $hand ->
        [one] Karte
       *[other] Karten
    } nach. Das geht so weiter, bis kein Platz mehr frei ist. Nicht immer sind alle gleich oft dran.

# en: **Carry it out.** Turn the cards up **one at a time, from left to right**. Each is an **instruction**: do what it says, however much it hurts, before you turn up the next.
book-carry-out = **Reihe ausführen.** Deckt die Karten **einzeln von links nach rechts** auf. Jede ist ein **Befehl**: Tut, was darauf steht, auch wenn es wehtut, und deckt erst dann die nächste auf. Sollt ihr euch bewegen oder drehen, ist { NOUN($vehicle, with: "the") } gemeint.

# en: In this game, **whoever played a card** makes any choice that comes of it, alone and in silence.
book-chooser-player = In diesem Spiel trifft, **wer eine Karte gespielt hat**, alle Entscheidungen, die aus ihr folgen, allein und schweigend.

# en: The **start player** makes any choice that a card or a tile asks for, alone and in silence.
book-chooser-start = Lässt eine Karte oder ein Feld die Wahl, entscheidet der **Startspieler**, allein und schweigend.

# en: **Tidy up.** Whoever filled **slot 1** is the next start player, and takes the crown. Discard the row, take your markers back, and begin a new round. When the draw pile runs out, shuffle the discards into a new one.
book-tidy = **Aufräumen.** Wer **Platz 1** gefüllt hat, wird Startspieler und nimmt die Krone. Werft die Reihe ab, nehmt eure Marker zurück und beginnt eine neue Runde. Ist der Nachziehstapel leer, mischt den Ablagestapel neu.

# en: **You win** as soon as you have { $needed ->
# en:     [one] the { $collectible }
# en:    *[other] all { $needed } { $collectibles }
# en: }.
book-win = **Ihr gewinnt**, sobald ihr { $needed ->
        [one] { NOUN($collectible, case: "acc", with: "the") }
       *[other] alle { $needed } { $collectibles }
    } habt.

# en: **You lose** at once if the health deck is empty.
book-lose = **Ihr verliert**, sobald ihr kein Leben mehr habt.

## Moving

# en: { $headings ->
# en:     [8] The pawn's tip shows its **heading**: one of the four sides or four corners of its tile.
# en:    *[other] The pawn's tip shows its **heading**.
# en: }
book-heading =
    { $headings ->
        [8] Die Spitze des Spielsteins zeigt eure **Ausrichtung**: zu einer der vier Seiten oder vier Ecken des Felds.
       *[other] Die Spitze des Spielsteins zeigt eure **Ausrichtung**.
    }

# en: Forward, left and right are as it sees them.
book-as-it-sees = Vorwärts, links und rechts gelten aus seiner Sicht.

# en: The { $vehicle } moves **one tile at a time**, never diagonally, and a blocked step ends the move.
book-steps = { CAPITAL(NOUN($vehicle, with: "the")) } bewegt sich **Feld für Feld**, nie diagonal. Ein blockierter Schritt beendet die Bewegung.

# en: Pointing **at a corner**, it steps across either side next to that corner, and keeps its heading: pointing north-east, it goes north or east. Choose anew for each step.
book-corner = Zeigt ihr **auf eine Ecke**, geht der Schritt über eine der beiden Seiten daneben, und die Ausrichtung bleibt: Zeigt ihr nach Nordosten, geht es nach Norden oder Osten. Wählt bei jedem Schritt neu.

# en: In the example, { NOUN($vehicle, with: "a") } that points at a corner steps across either side next to that corner.
book-corner-first = Zeigt { NOUN($vehicle, with: "the") } im Beispiel auf eine Ecke, geht der Schritt über eine der beiden Seiten daneben.

# en: The **nearest** { $collectible } is the fewest steps away, not counting ways over an edge. Choose any step that brings you closer to a nearest one. Your heading stays as it is.
book-nearest = { CAPITAL(NOUN($collectible, with: "nearest")) } ist **die wenigsten Schritte** entfernt; Wege über den Rand zählen nicht. Wählt einen Schritt, der euch näher heranbringt (bei Gleichstand an ein Ziel eurer Wahl). Eure Ausrichtung bleibt.

# en: Moving with the { $gauge }, the { $vehicle } goes **the way that the { $gauge } points**, whatever its own heading, and doesn't turn. With the marker on N, it goes north.
book-compass = Bewegt ihr euch mit { NOUN($gauge, case: "dat", with: "the") }, geht es **dorthin, wohin { NOUN($gauge, with: "the") } zeigt**. Eure Ausrichtung ist dabei egal und ändert sich nicht. Steht der Marker auf N, geht es nach Norden.

# en: Some cards move the { $vehicle } that many tiles. The distance is fixed as the move begins.
book-distance = Manche Karten bewegen { NOUN($vehicle, case: "acc", with: "the") } so viele Felder weit. Es gilt der Wert zu Beginn der Bewegung.

# en: Some cards move the { $vehicle } that many tiles: below 0, backward, without turning. The distance is fixed as the move begins.
book-distance-backward = Manche Karten bewegen { NOUN($vehicle, case: "acc", with: "the") } so viele Felder weit: unter 0 rückwärts, ohne zu wenden. Es gilt der Wert zu Beginn der Bewegung.

# en: { $count ->
# en:     [one] The marker stays put between rounds.
# en:    *[other] The markers stay put between rounds.
# en: }
book-gauges-keep = { $count ->
        [one] Der Marker bleibt
       *[other] Die Marker bleiben
    } von Runde zu Runde liegen.

# en: The { $vehicle } goes straight on, even at a bend: it turns only when it is told to. A step is **on the road** if a road joins the two tiles. Other steps are allowed, but cost damage at that round's end: the same for one as for many.
book-roads = { CAPITAL(NOUN($vehicle, with: "the")) } fährt geradeaus, auch in Kurven, und dreht sich nur auf Anweisung. Ein Schritt ist **auf der Straße**, wenn eine Straße die Felder verbindet. Andere Schritte sind erlaubt, kosten aber am Ende dieser Runde Schaden: einer so viel wie viele.

# en: The { $vehicle } always **points at the exit that it will leave by**. As it enters a tile, turn it to the far end of its track. When it **turns around**, it stays on its tile, as if it had just come in where it was pointing.
book-rails = { CAPITAL(NOUN($vehicle, with: "the")) } **zeigt immer zu der Ausfahrt, über die es weitergeht**. Dreht den Spielstein auf jedem neuen Feld zum anderen Ende des Gleises. Beim **Wenden** bleibt er auf seinem Feld, als wäre er gerade über diese Ausfahrt hereingekommen.

# en: As the { $vehicle } **enters a junction**, look at the other exits. Point it at one with **no sign**, or else at one whose **sign matches the { $gauge }**. If several do, choose.
book-switch = Wenn { NOUN($vehicle, with: "the") } **in eine Verzweigung einfährt**, seht euch die anderen Ausfahrten an. Dreht den Spielstein zu einer **ohne Zeichen**, sonst zu einer, deren **Zeichen { NOUN($gauge, case: "dat", with: "to") } passt**. Passen mehrere, wählt eine.

# en: If none does, choose any.
book-switch-no-match = Passt keine, habt ihr freie Wahl.

# en: Changing the { $gauge } after that doesn't turn it.
book-switch-later = Stellt ihr { NOUN($gauge, case: "acc", with: "the") } erst danach um, dreht ihn das nicht mehr.

# en: As it **enters a junction**, where tracks fork, choose any exit but the one that it came in by.
book-junction = Wenn ihr **in eine Verzweigung einfahrt**, wählt eine beliebige Ausfahrt, nur nicht die, über die ihr gekommen seid.

# en: To enter a tile, your { $gauge } must be **above its height**, the number in its corner (0 if it has none). Only entering counts: sinking over a tile does no harm.
book-altitude = Ihr betretet ein Feld nur, wenn { NOUN($gauge, with: "the") } **größer als seine Höhe** ist (Zahl in der Ecke, sonst 0). Nur das Betreten zählt: Über einem Feld zu sinken schadet nicht.

# en: A move “at any height” is never too low.
book-any-height = Mit einer Karte, auf der „egal wie hoch“ steht, seid ihr nie zu tief.

# en: The map **wraps**: leave by one edge, and you come in at the opposite one{ $damage ->
# en:     [0] {""}
# en:    *[other] , for { $damage } damage. Take it before the tile there acts
# en: }.
book-wrap =
    Die **Ränder sind verbunden**: Wer den Spielplan auf einer Seite verlässt, kommt gegenüber wieder herein{ $damage ->
        [0] {""}
       *[other] . Das kostet { $damage } Schaden, noch bevor das Feld dort wirkt
    }.

## Visiting and damage

# en: Visiting { NOUN($collectible, with: "a") }
book-visiting = { CAPITAL(NOUN($collectible, case: "acc", with: "a")) } besuchen

# en: Only your heading counts, not the side that you come from.
book-only-heading = Nur eure Ausrichtung zählt, nicht die Seite, von der ihr kommt.

# en: Only here is it safe to come in that low. Any higher, and you just pass over.
book-only-here = Nur hier dürft ihr so tief hereinkommen. Seid ihr höher, fliegt ihr einfach darüber hinweg.

# en: Passing through doesn't count.
book-not-passing = Durchfahren zählt nicht.

# en: On a visit, **take the tile**, and fill the gap from the tile deck{ $network ->
# en:     [rails] , whichever way round it comes
# en:    *[other] {""}
# en: }.
book-take =
    Bei einem Besuch **sammelt ihr das Plättchen ein** und füllt die Lücke aus dem Vorrat{ $network ->
        [rails] , so gedreht, wie es kommt
       *[other] {""}
    }.

# en: The { $vehicle } stays there with its heading, and { $visit ->
# en:     [stop] the row goes on
# en:    *[enter] the rest of its move and the row go on
# en: }.
book-after-visit =
    { CAPITAL(NOUN($vehicle, with: "the")) } behält Feld und Ausrichtung, und { $visit ->
        [stop] die Reihe geht weiter
       *[enter] Bewegung und Reihe gehen normal weiter
    }.

# en: Damage
book-damage = Schaden

# en: For each damage, **remove the top health card**. The next applies at once, and **every handicap seen so far stays in force**. A repair puts one back.
book-lose-health = **Entfernt für jeden Schaden die oberste Lebenskarte.** Die nächste gilt sofort, und **jedes bisher gesehene Handicap gilt weiter**. Eine Reparatur bringt eine Karte zurück.

## Cards and special tiles

# en: Special tiles
book-special-tiles = Sonderfelder

# en: A special tile acts each time that you enter it, even in the middle of a move, and then you take the steps that are left. One tile never sets off another, unless it says so. A push from a tile can still bring a visit or damage.
book-special = Ein Sonderfeld wirkt bei jedem Betreten, auch mitten in einer Bewegung; die restlichen Schritte folgen danach. Ein Feld löst nur dann ein anderes aus, wenn es das sagt. Schiebt euch ein Feld, gelten Besuche und Schaden trotzdem.

# en: Cards that help
book-shared-cards = Hilfreiche Karten

# en: You may play with or without each kind.
book-shared = Jede dieser Sorten könnt ihr dazunehmen oder weglassen.

# en: With it in the deck, the draw pile lies face down all game.
book-note-discuss = Mit dieser Karte liegt der Nachziehstapel das ganze Spiel verdeckt.

# en: { $chooser ->
# en:     [player] Its player picks on reveal.
# en:    *[start] The start player picks on reveal.
# en: }
book-note-wildcard =
    { $chooser ->
        [player] Wer ihn gespielt hat, wählt beim Aufdecken.
       *[start] Der Startspieler wählt beim Aufdecken.
    }

# en: A card left without a token is not carried out, and a new slot is filled at once.
book-note-speedup = Eine Karte ohne Befehlsmarker verfällt; ein neuer Platz wird sofort gefüllt.

# en: In this game
book-in-this-game = In diesem Spiel

## Teams

# en: Sit alternately, A and B.
book-teams-seats = Setzt euch abwechselnd, A und B.

# en: Each team has a pawn, a row of { $slots ->
# en:     [one] 1 slot
# en:    *[other] { $slots } slots
# en: } and a start player. Both pawns begin on the starting tile. You share the map and the draw pile.
book-teams-own = Jedes Team hat einen Spielstein, eine Reihe mit { $slots } { $slots ->
        [one] Platz
       *[other] Plätzen
    } und einen Startspieler. Beide Spielsteine beginnen auf dem Startfeld. Spielplan und Nachziehstapel teilt ihr euch.

# note: In these two, $gauge is a list of one or more names.
# en: Each team has its own { $gauge }.
book-teams-gauge-own = Für { $gauge } hat jedes Team je eine eigene Anzeige.

# en: Both teams use the same { $gauge }.
book-teams-gauge-shared = Beide Teams teilen sich { $gauge }.

# en: Both face **the same handicaps**. Lay the health cards in one line, with a marker for each team on the first. For each damage, that team's marker moves one card on. Past the last, it is wrecked.
book-teams-health = Beide haben **dieselben Handicaps**. Legt die Lebenskarten nebeneinander und für jedes Team einen Marker auf die erste. Je Schaden rückt sein Marker eine Karte weiter. Nach der letzten hat es Totalschaden.

# en: Each team **fills its own row**, clockwise from its own start player. Both may do so at the same time.
book-teams-fill = Jedes Team **füllt seine eigene Reihe**, im Uhrzeigersinn ab seinem Startspieler. Das darf gleichzeitig geschehen.

# en: Carry the cards out **alternately**: A1, B1, A2, B2 and so on.
book-teams-carry-out = Führt die Karten **abwechselnd** aus: A1, B1, A2, B2 und so weiter.

# en: Entering the other { $vehicle }'s tile is a **collision**: { $collision_damage } damage to each team.
book-teams-collision = Das Feld des anderen Teams zu betreten ist ein **Zusammenstoß**: { $collision_damage } Schaden für jedes Team.

# en: A team **wins at once** when it has { $team_collectibles ->
# en:     [one] 1 { $collectible }
# en:    *[other] { $team_collectibles } { $collectibles }
# en: }, or when the other team is wrecked.
book-teams-win = Ein Team **gewinnt sofort**, wenn es { $team_collectibles } { $team_collectibles ->
        [one] { NOUN($collectible, case: "acc") }
       *[other] { $collectibles }
    } hat oder das andere Totalschaden hat.

## Easier and harder

# en: Mix these as you like, but add the expansions one at a time.
book-variants = Kombiniert nach Belieben, aber nehmt die Erweiterungen einzeln dazu.

# en: Easier
book-easier = Leichter

# en: More information, less luck
book-less-luck = Mehr Wissen, weniger Glück

# en: Harder
book-harder = Schwerer

# en: **Hidden health.** The health deck lies face down, so you start with no handicap.
book-hidden-health = **Verdeckte Leben.** Der Lebensstapel liegt verdeckt, ihr beginnt also ohne Handicap.

# en: **More health.** Use more than { $health } health cards.
book-more-health = **Mehr Leben.** Nehmt mehr als { $health } Lebenskarten.

# en: **Discuss.** Shuffle these cards in, for a chance to talk now and then.
book-with-discuss = **Absprache.** Mischt diese Karten ein, um ab und zu reden zu dürfen.

# en: **Action cards.** Add that expansion
book-with-actions = **Aktionskarten.** Spielt mit dieser Erweiterung

# en: **A reward.** After each { $collectible }, everyone may draw one more card and show their hand, in silence.
book-collect-reward = **Belohnung.** Nach { NOUN($collectible, case: "dat", with: "each") } dürfen alle eine weitere Karte ziehen und schweigend ihre Handkarten zeigen.

# en: **Table talk.** You may talk after each round, but not name your cards.
book-round-talk = **Tischgespräch.** Nach jeder Runde dürft ihr reden, aber eure Karten nicht nennen.

# en: **Less health.** Use fewer than { $health } health cards.
book-less-health = **Weniger Leben.** Nehmt weniger als { $health } Lebenskarten.

# en: **Random start.** Draw the start player by lot each round.
book-random-start = **Zufallsstart.** Lost den Startspieler jede Runde aus.

# en: **Brief talks.** Discuss may go only into the first or the last slot.
book-discuss-at-ends = **Kurze Absprachen.** „Absprache“ darf nur auf den ersten oder letzten Platz.

# en: **Holes.** A collected tile is not replaced. The hole can't be entered, and trying costs { $hole_damage } damage.
book-holes = **Löcher.** Ein eingesammeltes Plättchen wird nicht ersetzt. Das Loch ist gesperrt; der Versuch, es zu betreten, kostet { $hole_damage } Schaden.

## The expansions

# en: Tricks for when a plan goes wrong. Draw **{ $min_actions } to { $max_actions }** of them at random, and use them in one of two ways.
book-actions = Tricks für den Fall, dass ein Plan schiefgeht. Zieht zufällig **{ $min_actions } bis { $max_actions }** davon und nutzt sie auf eine von zwei Arten.

# en: **Public**, the simpler way. They lie face up. Anyone may use one at any time, and it is then gone for good.
book-actions-public = **Als Auslage**, die einfachere Art. Sie liegen offen aus. Jeder darf jederzeit eine nutzen; danach ist sie aus dem Spiel.

# en: **Mixed**, the harder way. Shuffle them into the draw pile. They go into the row like vehicle cards, and act when they are turned up. Those marked *face up* are played face up, and act at once. The start player makes their choices.
book-actions-mixed = **Eingemischt**, die schwerere Art. Mischt sie in den Nachziehstapel. Sie kommen wie Fahrzeugkarten in die Reihe und wirken beim Aufdecken. Karten mit dem Vermerk *offen* werden offen gespielt und wirken sofort. Der Startspieler entscheidet.

# en: A **waiting** instruction is a card in the row whose turn has yet to come. In any expansion, leave out a card whose label asks for another that you aren't using, such as *with GPS*.
book-waiting = Ein **wartender** Befehl ist eine Karte in der Reihe, die noch nicht dran war. Lasst in jeder Erweiterung die Karten weg, deren Vermerk etwas verlangt, womit ihr nicht spielt, etwa *mit GPS*.

# en: Advice that is worth taking. Shuffle the GPS cards into a pile.
book-gps = Ratschläge, auf die man hören sollte. Mischt die GPS-Karten zu einem Stapel.

# en: **Draw one as each round begins.** It shows the { $vehicle } and the squares around it. Lay it down turned the way that the { $vehicle } points.
book-gps-draw = **Zieht zu Beginn jeder Runde eine.** Sie zeigt { NOUN($vehicle, case: "acc", with: "the") } und die Felder ringsum. Legt sie so hin, wie { NOUN($vehicle, with: "the") } ausgerichtet ist.

# en: Visit any **good** square (green, with a tick), and you get the card's bonus **at the round's end**. Visit any **bad** square (red, with a cross), and you get its penalty then. Passing through is enough.
book-gps-squares = Besucht ihr ein **gutes** Feld (grün, mit Haken), bekommt ihr **am Rundenende** den Bonus der Karte. Besucht ihr ein **schlechtes** Feld (rot, mit Kreuz), bekommt ihr dann ihre Strafe. Durchqueren genügt.

# en: Some effects apply to the **next round**. Such a card stays face up until that round is over, as a reminder.
book-gps-next = Manche Wirkungen gelten für die **nächste Runde**. Eine solche Karte bleibt zur Erinnerung offen liegen, bis diese Runde vorbei ist.

# en: For groups that drive too carefully. Make a face-down deck of **{ $time }** random time cards.
book-time = Für Gruppen, die zu vorsichtig fahren. Bildet einen verdeckten Stapel aus **{ $time }** zufälligen Zeitkarten.

# en: **Reveal one as each round begins.** If there is none left to reveal, you lose.
book-time-reveal = **Deckt zu Beginn jeder Runde eine auf.** Ist keine mehr zum Aufdecken da, verliert ihr.

# en: The start player handles them and makes their choices, in silence.
book-time-start = Der Startspieler verwaltet sie und entscheidet schweigend.

# en: You may pay for each damage that you didn't choose with **{ $time_per_damage ->
# en:     [one] 1 time card
# en:    *[other] { $time_per_damage } time cards
# en: }**, in place of a health card.
book-time-pay = Jeden unfreiwilligen Schaden dürft ihr mit **{ $time_per_damage } { $time_per_damage ->
        [one] Zeitkarte
       *[other] Zeitkarten
    }** statt mit einer Lebenskarte bezahlen.

# en: An **offer** may be taken or left. A **rule** holds all round, and any condition in it is checked at the round's end. An **event** must happen, before or after the round as the start player chooses.
book-time-kinds = Ein **Angebot** dürft ihr annehmen oder ablehnen. Eine **Regel** gilt die ganze Runde; ihre Bedingung wird am Rundenende geprüft. Ein **Ereignis** muss eintreten, nach Wahl des Startspielers vor oder nach der Runde.

## Our rulings

# en: These are **not the designer's rules**. They are how this edition settles what those leave open, so look here only when a question comes up.
rulings-lead = Dies sind **nicht die Regeln des Autors**. So klärt diese Ausgabe, was dort offenbleibt. Schlagt hier also nur nach, wenn eine Frage aufkommt.

# en: Players and health
rulings-health = Spieler und Leben

# en: **The usual game.** { $who } Wildcard and Speedup are in, and everything else is out.
ruling-usual = **Das normale Spiel.** { $who } „Joker“ und „Tempo“ sind dabei, alles andere nicht.

# en: **The last card.** { $health ->
# en:     [one] With 1 health card, the first damage loses.
# en:    *[other] With { $health } health cards, it takes { $health } damage to lose: uncovering the last card is not yet the end.
# en: } With hidden health, each damage turns the removed card face up, and its handicap starts then.
ruling-last-card = **Die letzte Karte.** { $health ->
        [one] Mit 1 Lebenskarte verliert ihr beim ersten Schaden.
       *[other] Mit { $health } Lebenskarten verliert ihr erst bei { $health } Schaden: Liegt die letzte Karte frei, ist es noch nicht vorbei.
    } Bei verdeckten Leben deckt jeder Schaden die entfernte Karte auf, und ab dann gilt ihr Handicap.

# en: **A new handicap** applies at once, even in mid-row. One that changes how the row is laid out waits for the next round.
ruling-new-handicap = **Ein neues Handicap** gilt sofort, auch mitten in der Reihe. Ändert es, wie die Reihe ausgelegt wird, gilt es erst ab der nächsten Runde.

# en: **A repair** puts the last health card that you lost back on top of the deck, which lifts the newest handicap. Health never rises above where it began.
ruling-repair = **Eine Reparatur** legt die zuletzt verlorene Lebenskarte wieder obenauf und hebt das neueste Handicap auf. Mehr Leben als zu Beginn gibt es nie.

# en: **Damage that you chose** is damage named on an offer or a public action that you took. Time cards can't pay for it, and nothing lets you ignore it.
ruling-chosen = **Freiwilliger Schaden** steht auf einem Angebot oder einer ausliegenden Aktion, die ihr genutzt habt. Ihr könnt ihn nicht mit Zeitkarten bezahlen, und nichts schützt vor ihm.

# en: Hands and the row
rulings-row = Handkarten und Reihe

# en: **An empty pile** of vehicle or GPS cards is rebuilt from its shuffled discards. With no discards either, nobody draws.
ruling-empty-pile = **Ein leerer Stapel** Fahrzeug- oder GPS-Karten wird aus seinen abgeworfenen Karten neu gemischt. Gibt es auch davon keine, zieht niemand.

# en: **The newer card wins** where two disagree. If they leave you no legal play, ignore the oldest for that turn, as few as you need to.
ruling-newer-wins = **Die neuere Karte geht vor**, wenn sich zwei widersprechen. Dürft ihr deshalb nichts legen, ignoriert dieses eine Mal die ältesten, so wenige wie möglich.

# en: **With no cards** in hand, you fill the slot from the draw pile. A card played unseen may go wherever any card could.
ruling-no-cards = **Ohne Handkarten** füllt ihr den Platz vom Nachziehstapel. Eine unbesehen gespielte Karte darf überall hin, wo irgendeine Karte hindürfte.

# en: **Words on cards.** The “vehicle” is the { $vehicle }, and a “collectible” is { NOUN($collectible, with: "a") }. Rules about cards that move or turn cover every card that can. A Wildcard counts as one only while it is carried out, so it may go into a slot that is barred to them, and still move or turn.
ruling-words = **Begriffe auf Karten.** Das „Fahrzeug“ ist { NOUN($vehicle, with: "the") }, ein „Ziel“ ist { NOUN($collectible, with: "a") }. Eine „Bewegungskarte“ oder „Drehkarte“ ist jede, die bewegen oder drehen kann, ein Joker aber nur, während er als solche ausgeführt wird. Er darf also auf einen Platz, der für sie gesperrt ist, und trotzdem bewegen oder drehen.

# en: Of two middle slots, the left one is meant.
ruling-middle = Von zwei mittleren Plätzen ist der linke gemeint.

# en: **A lowered hand limit** makes nobody discard. You just draw no more until you are below the limit.
ruling-hand-limit = **Ein kleineres Handlimit** zwingt niemanden zum Abwerfen. Zieht erst nach, wenn ihr darunter seid.

# en: You keep a reward's extra card in the same way.
ruling-reward = Ebenso behaltet ihr die zusätzliche Karte einer Belohnung.

# en: **Who played where** is public. A moved card keeps its player, and whoever first filled slot 1 starts the next round. If nobody filled it, the start player stays.
ruling-who-played = **Wer wohin gelegt hat**, dürfen alle wissen. Eine verschobene Karte behält ihren Spieler, und wer Platz 1 zuerst gefüllt hat, beginnt die nächste Runde. Hat ihn niemand gefüllt, bleibt der Startspieler.

# en: **Speedup** changes the rightmost token, for the rest of the game. Whoever fills a new slot then draws. If a handicap adds the slot, the start player fills it.
ruling-speedup = **„Tempo“** ändert den Befehlsmarker ganz rechts, für den Rest des Spiels. Wer einen neuen Platz füllt, zieht nach. Kommt der Platz durch ein Handicap dazu, füllt ihn der Startspieler.

# en: **A new slot** is carried out in its turn, or next if its turn has passed, as when the row runs backward. A removed slot loses its card, so one that is added back is filled anew.
ruling-new-slot = **Ein neuer Platz** wird ausgeführt, wenn er dran ist, oder als Nächstes, falls er schon dran gewesen wäre, etwa wenn die Reihe rückwärts läuft. Ein entfernter Platz verliert seine Karte; kommt er zurück, wird er neu gefüllt.

# en: **A card that sets the row's length**, like Short Fuse, sets it as each round begins. A Speedup then changes only that round's row, until that card is gone.
ruling-fixed-row = **Eine Karte, die die Länge der Reihe festlegt**, wie „Kurze Lunte“, tut das zu Beginn jeder Runde. Solange sie gilt, ändert „Tempo“ nur die Reihe der laufenden Runde.

# en: **A Wildcard** can't stand for an action card, nor for another Wildcard. Carried out twice, it is the same card both times.
ruling-wildcard = **Ein Joker** kann weder für eine Aktionskarte noch für einen anderen Joker stehen. Wird er zweimal ausgeführt, ist er beide Male dieselbe Karte.

# en: **By lot.** Shake one marker of each player in your hands, and take one without looking. For any other random choice, number the options, and draw from the spare instruction tokens.
ruling-lot = **Auslosen.** Mischt je einen Marker pro Person in den Händen und zieht blind einen. Für jede andere Zufallswahl nummeriert ihr die Möglichkeiten und zieht einen der übrigen Befehlsmarker.

# en: On the map
rulings-map = Auf dem Spielplan

# en: **Each step** of a move is settled by itself: first the step's own damage, as for an edge, then the tile's effect, then a visit. A blocked step ends the move, and costs only its own damage.
ruling-step = **Jeder Schritt** einer Bewegung wird einzeln abgehandelt: erst sein eigener Schaden, etwa am Rand, dann die Wirkung des Felds, dann ein Besuch. Ein blockierter Schritt beendet die Bewegung und kostet nur seinen eigenen Schaden.

# en: **A move goes on** after a visit or a special tile, from wherever the { $vehicle } is then, for the steps that it had left. Forward is always the way that the pawn points now.
ruling-move-goes-on = **Eine Bewegung geht weiter**, auch nach einem Besuch oder Sonderfeld: mit den restlichen Schritten und von dort, wo { NOUN($vehicle, with: "the") } dann ist. Vorwärts ist immer da, wohin der Spielstein gerade zeigt.

# en: **Counting turns.** Every change of heading is one turn, large or small. To keep count, push a card up a little whenever it turns the { $vehicle }.
ruling-turns = **Drehungen zählen.** Jede Änderung der Ausrichtung ist eine Drehung, ob groß oder klein. Schiebt zum Mitzählen jede Karte etwas hoch, die { NOUN($vehicle, case: "acc", with: "the") } dreht.

# en: Following the track is not a turn. A turn left or right points the { $vehicle } at the next exit that way.
ruling-turns-on-rails = Dem Gleis zu folgen ist keine Drehung. Eine Links- oder Rechtsdrehung richtet { NOUN($vehicle, case: "acc", with: "the") } auf die nächste Ausfahrt dieser Seite.

# en: **Where the round began.** If a card will need to know, put the crown on that tile, pointing the way that the { $vehicle } does. Going back there restores only the tile and the heading, and no gauge.
ruling-began = **Wo die Runde begann.** Fragt eine Karte später danach, legt die Krone auf dieses Feld, ausgerichtet wie { NOUN($vehicle, with: "the") }. Die Rückkehr dorthin stellt nur Feld und Ausrichtung wieder her, keine Anzeige.

# en: **No chains.** A tile's effect, or a jump, sets off no other tile, unless it says so.
ruling-no-chains = **Keine Ketten.** Die Wirkung eines Felds oder ein Sprung löst kein anderes Feld aus, sofern nichts anderes dabeisteht.

# en: **To rotate a tile**, turn it any way that you like. It is unoccupied if no pawn is on it.
ruling-rotate = **Ein Plättchen drehen** dürft ihr, so weit ihr wollt. Es ist frei, wenn kein Spielstein darauf steht.

# en: **The tile deck** is made of plain tiles that you can cross from any side, and never has { NOUN($collectible, with: "a") } or a starting tile.
ruling-tile-deck = **Der Vorrat** besteht aus einfachen Plättchen, die von jeder Seite passierbar sind. Er enthält nie { NOUN($collectible, case: "acc", with: "a") } oder ein Startfeld.

# en: **Holes.** If a hole opens under the { $vehicle }, it may still leave. If no way is left to { NOUN($collectible, with: "a") } that you need, you lose.
ruling-holes = **Löcher.** Öffnet sich ein Loch unter { NOUN($vehicle, case: "dat", with: "the") }, kommt ihr trotzdem weg. Führt kein Weg mehr zu { NOUN($collectible, case: "dat", with: "a") }, ohne { GENDER($collectible) ->
        [m] den
        [f] die
       *[n] das
    } ihr nicht gewinnen könnt, verliert ihr.

# en: Teams
rulings-teams = Teams

# en: **Teams share** the draw pile and the public actions, so if either must hide the pile, it is face down for both. Each has its own health, time deck and GPS card. The longer row finishes alone.
ruling-teams-share = **Teams teilen sich** den Nachziehstapel und die ausliegenden Aktionen. Muss eines den Stapel verdecken, ist er also für beide verdeckt. Leben, Zeitstapel und GPS-Karte hat jedes Team für sich. Die längere Reihe läuft allein zu Ende.

# en: **Only entering** collides, so pawns may share a tile. If both teams lose at once, the one with more { $collectibles } wins, and equal numbers draw.
ruling-teams-collide = **Nur das Betreten** ist ein Zusammenstoß, Spielsteine dürfen also auf einem Feld stehen. Verlieren beide Teams zugleich, gewinnt das Team, das mehr { $collectibles } hat; bei Gleichstand ist es unentschieden.

# en: Expansions
rulings-expansions = Erweiterungen

# en: **An action** acts at most once a round. One that was played face up keeps its slot, but doesn't act again. Whoever uses a public one, at any time, makes its choices.
ruling-action = **Eine Aktion** wirkt höchstens einmal pro Runde. Offen gespielt behält sie ihren Platz, wirkt aber nicht noch einmal. Wer eine ausliegende nutzt, egal wann, entscheidet selbst.

# en: **The opposite** of a card takes each step the other way, swaps left and right, and swaps more and less on a gauge. Anything else on it, such as a Speedup's slot, stays as it is.
ruling-opposite = **Das Gegenteil** einer Karte macht jeden Schritt andersherum und vertauscht links und rechts sowie mehr und weniger auf einer Anzeige. Alles andere bleibt, etwa der Platz bei „Tempo“.

# en: **GPS squares** are fixed by the { $vehicle }'s tile and heading as the round begins. Bonus and penalty can both apply, once each and in that order, at the round's end.
ruling-gps = **GPS-Felder** richten sich nach eurem Feld und eurer Ausrichtung zu Rundenbeginn. Bonus und Strafe können beide eintreten, je einmal und nacheinander, am Rundenende.

# en: A diagonal counts as the straight heading to its left.
ruling-gps-diagonal = Eine Diagonale zählt wie die gerade Richtung links davon.

# en: A square off the map { $edge ->
# en:     [wrap] wraps, as the map does
# en:    *[wall] can't be visited
# en: }.
ruling-gps-edge =
    Ein Feld außerhalb des Spielplans { $edge ->
        [wrap] liegt am Rand gegenüber
       *[wall] kann nicht besucht werden
    }.

# en: **Time** is revealed before GPS, and { $time } cards give { $time } full rounds. Pay for each damage in full or not at all. The cards that you pay with have no effect. To regain a time card, put the oldest discard under the deck.
ruling-time = **Die Zeitkarte** wird vor der GPS-Karte aufgedeckt, und { $time } Karten ergeben { $time } volle Runden. Bezahlt jeden Schaden ganz oder gar nicht. Karten, mit denen ihr bezahlt, wirken nicht. Um eine Zeitkarte zurückzuholen, legt die älteste abgeworfene unter den Stapel.

# en: **A round ends** in this order: { $network ->
# en:     [roads] damage for leaving the road, GPS
# en:    *[other] GPS
# en: }, then time rules and handicaps that look at the round (oldest first), then modules' rules and their cards, then an event that was put off. Only then does the crown move.
ruling-round-end = **Am Rundenende** der Reihe nach: { $network ->
        [roads] Schaden für das Verlassen der Straße, GPS
       *[other] GPS
    }, dann Zeitregeln und Handicaps, die die Runde auswerten (älteste zuerst), dann Regeln und Karten der Module, dann ein aufgeschobenes Ereignis. Erst dann wandert die Krone.

## The index and the back page

# en: { $deck ->
# en:     [tiles] Map tiles
# en:     [vehicle] Vehicle cards
# en:     [health] Health cards
# en:     [action] Action cards
# en:     [gps] GPS cards
# en:     [time] Time cards
# en:    *[other] { $name } cards
# en: }
book-index-deck =
    { $deck ->
        [tiles] Plättchen
        [vehicle] Fahrzeugkarten
        [health] Lebenskarten
        [action] Aktionskarten
        [gps] GPS-Karten
        [time] Zeitkarten
       *[other] { $name }-Karten
    }

# en: Logbook
book-log = Logbuch

# en: Date
book-log-date = Datum

# en: Crew
book-log-crew = Crew

# en: Variants
book-log-variants = Varianten

# en: { $collectibles }
book-log-taken = { $collectibles }

# en: Rounds
book-log-rounds = Runden

# en: **Win:** visit { $needed ->
# en:     [one] 1 { $collectible }
# en:    *[other] { $needed } { $collectibles }
# en: }.
book-brief-win = **Sieg:** Besucht { $needed } { $needed ->
        [one] { NOUN($collectible, case: "acc") }
       *[other] { $collectibles }
    }.

# en: **Win:** visit { $needed ->
# en:     [one] 1 { $collectible }
# en:    *[other] { $needed } { $collectibles }
# en: } ({ $team_collectibles } in teams).
book-brief-win-teams = **Sieg:** Besucht { $needed } { $needed ->
        [one] { NOUN($collectible, case: "acc") }
       *[other] { $collectibles }
    } (in Teams { $team_collectibles }).

# en: **Lose:** run out of health.
book-brief-lose = **Niederlage:** kein Leben mehr.

# en: **Setup:** a map of { $rows } by { $columns }, a face-up health deck of { $health }, a row of { $slots } and a hand of { $hand }.
book-brief-setup = **Aufbau:** { $rows } × { $columns } Felder, { $health } Leben (offen), { $slots } { $slots ->
        [one] Platz
       *[other] Plätze
    }, je { $hand } { $hand ->
        [one] Handkarte
       *[other] Handkarten
    }.

# en: A round
book-brief-round = Eine Runde

# en: With expansions
book-brief-expansions = Mit Erweiterungen

# en: With modules
book-brief-modules = Mit Modulen

# note: A list of modules follows, with their pages.
# en: See each one's player aid, or its chapter:
book-brief-module-rules = Siehe ihre Spielhilfen oder Kapitel:

# en: **Before the round:** reveal a time card (if you can't, you lose), then a GPS card. **After it:** GPS bonus and penalty, then any conditions.
book-brief-before = **Vor der Runde:** Zeitkarte aufdecken (keine da: verloren), dann GPS-Karte. **Danach:** GPS-Bonus und -Strafe, dann alle Bedingungen.

# en: { $time_per_damage ->
# en:     [one] 1 time card
# en:    *[other] { $time_per_damage } time cards
# en: } can pay for 1 damage.
book-brief-pay = { $time_per_damage ->
        [one] 1 Zeitkarte ersetzt
       *[other] { $time_per_damage } Zeitkarten ersetzen
    } 1 Schaden.

# en: Moving and visiting
book-brief-moving = Bewegen und besuchen

# en: To visit: { $rule }
book-brief-visit = Besuch: { $rule }

# en: Remove the top health card. Every handicap seen so far stays in force.
book-brief-damage = Entfernt die oberste Lebenskarte. Jedes bisher gesehene Handicap gilt weiter.

## The signs in the cards' pictures. Each meaning stands beside its sign, and must be short.

# en: Signs on the cards
signs-title = Symbole auf den Karten

# en: A card's picture only sums up its words. If in doubt, go by the words.
signs-lead = Das Bild einer Karte fasst ihren Text nur zusammen. Im Zweifel gilt der Text.

# en: Start (pale) and end (solid)
sign-ghost = Start (blass) und Ende (kräftig)

# en: A card that moves
sign-moving = Bewegungskarte

# en: A card that turns
sign-turning = Drehkarte

# en: The start player
sign-crown = Der Startspieler

# en: { NOUN($collectible, with: "a") }
sign-coin = { NOUN($collectible, with: "a") }

# en: Take damage
sign-damage = Schaden nehmen

# en: Repair damage
sign-repair = Schaden reparieren

# en: Discard time cards
sign-time = Zeitkarten abwerfen

# en: Ignore damage
sign-shield = Schaden ignorieren

# en: A condition, and its result
sign-signpost = Eine Bedingung und ihre Folge

# en: The price of what it points at
sign-price = Der Preis für das Folgende

# en: After the round
sign-round-end = Nach der Runde

# en: In the next round
sign-next-round = In der nächsten Runde

# en: Not allowed
sign-ban = Verboten

# en: At most 2 (≥ is at least)
sign-bounds = Höchstens 2 (≥ heißt mindestens)

# en: By chance
sign-die = Zufällig

# en: Open for all to see
sign-seen = Für alle sichtbar

# en: Hidden
sign-unseen = Verdeckt

# en: Discard, and draw anew
sign-redraw = Abwerfen und neu ziehen

# en: You must play this
sign-must = Muss gespielt werden

# en: Don't draw yet
sign-no-draw = Noch nicht ziehen

# en: Carry it out now
sign-carry-out = Jetzt ausführen

# en: Not carried out
sign-cancel = Wird nicht ausgeführt

# en: Does the opposite
sign-opposite = Bewirkt das Gegenteil
