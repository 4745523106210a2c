### Modules, and a game's own figures, decks and standing rules.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Rules, as the player aid and the rulebook list them

# en: More Rules
module-aid-own = Weitere Regeln

# note: $text is one or more sentences.
# en: **{ $name }.** { $text }
module-named = **{ $name }.** { $text }

# note: As the $figure of the next messages, where all of a module's move alike.
# en: each of these figures
module-figure-each = jede dieser Figuren

# note: $figure has its article. $network is roads, rails or none, and $blocked is yes if the game has blocked tiles.
# en: { CAPITAL($figure) } ignores { $network ->
# en:     [roads] roads and
# en:     [rails] the track and
# en:    *[none] { "" }
# en: } what tiles do, but stops at { $blocked ->
# en:     [yes] blocked tiles, holes
# en:    *[no] holes
# en: } and the edge.
module-figure-freely =
    { CAPITAL($figure) } ignoriert { $network ->
        [roads] Straßen und
        [rails] Gleise und
       *[none] { "" }
    } Feldwirkungen, hält aber vor { $blocked ->
        [yes] gesperrten Feldern, Löchern
       *[no] Löchern
    } und dem Rand.

# en: { CAPITAL($figure) } flies over everything but holes and the edge.
module-figure-flying = { CAPITAL($figure) } überfliegt alles außer Löchern und dem Rand.

# note: $chooser is start-player or player.
# en: { $chooser ->
# en:     [player] Given two ways to go, whoever played the card chooses, or else the start player.
# en:    *[start-player] Given two ways to go, the start player chooses, unless a card says otherwise.
# en: }
module-figure-choice =
    { $chooser ->
        [player] Bei zwei Wegen wählt, wer die Karte gespielt hat, sonst der Startspieler.
       *[start-player] Bei zwei Wegen wählt der Startspieler, wenn keine Karte etwas anderes sagt.
    }

# en: { CAPITAL($figure) } moves as the { $vehicle } does. Tiles act on it, and its crashes are your damage.
module-figure-driving = { CAPITAL($figure) } bewegt sich wie { NOUN($vehicle, with: "the") }. Felder wirken auf die Figur, und ihre Unfälle sind euer Schaden.

# en: It never shares a tile with the { $vehicle }, or with a figure like it. Whichever would run into the other stops short, for **{ $amount } damage**.
module-figure-blocks = Die Figur teilt nie ein Feld mit { NOUN($vehicle, case: "dat", with: "the") } oder mit ihresgleichen. Wer auffahren würde, bleibt davor stehen, und das kostet **{ $amount } Schaden**.

# note: $tile has its article.
# en: Take it off the map as it enters its home, **{ $tile }**.
module-figure-home = Nehmt die Figur vom Spielplan, sobald sie ihr Zuhause betritt: **{ NOUN($tile, case: "acc") }**.

# en: **The map grows** to at most { $rows } by { $columns } tiles, with the starting tile in the middle. Beyond that is the edge. Trying to enter an empty place costs { $damage } damage.
module-growth = **Der Spielplan wächst** auf höchstens { $rows } × { $columns } Felder, mit dem Startfeld in der Mitte. Dahinter ist der Rand. Der Versuch, eine leere Stelle zu betreten, kostet { $damage } Schaden.

# en: Pushing it past either end costs **{ $amount } damage**.
module-strain = Jeder Versuch, ein Ende zu überschreiten, kostet **{ $amount } Schaden**.

# en: Teams share it.
module-shared = Teams teilen sich die Anzeige.

# note: $cards is cards-one-gauge, and $names is a list of cards.
# en: A rule about { $cards } also covers { $names }.
module-gauge-cards = Eine Regel für { NOUN($cards, case: "acc") } gilt auch für { $names }.

# en: A card that is turned up **stays in force** until it is discarded.
module-deck = Eine aufgedeckte Karte **gilt**, bis sie abgeworfen wird.

# en: A card that is turned up is **in force until it is delivered**. Then take its reward, and keep it face down.
module-deck-cargo = Eine aufgedeckte Karte **gilt, bis sie abgeliefert ist**. Nehmt dann ihre Belohnung und behaltet sie verdeckt.

# en: If the { $collectible } that it names is not on the map, any other will do.
module-deck-bound = Liegt { NOUN($collectible, with: "the") } von der Karte nicht auf dem Spielplan, zählt { NOUN($collectible, with: "any") }.

# en: You **stop** on a tile when an instruction ends there.
module-deck-stop = Ihr **haltet** auf einem Feld, wenn dort ein Befehl endet.

# en: { $count ->
# en:     [one] A card that is turned up is **in force until the next** one is.
# en:    *[other] The last **{ $count }** cards that were turned up are **in force**. Discard older ones.
# en: }
module-deck-keep =
    { $count ->
        [one] Eine aufgedeckte Karte **gilt, bis die nächste** aufgedeckt wird.
       *[other] Die **{ $count }** zuletzt aufgedeckten Karten **gelten**. Werft ältere ab.
    }

# en: If the deck runs out, shuffle its discards.
module-deck-reshuffle = Ist der Stapel leer, mischt seine abgeworfenen Karten.

# en: If the deck runs out, no more are turned up.
module-deck-runs-out = Ist der Stapel leer, wird keine mehr aufgedeckt.

## A number of the rules that a module changes. $count is the new one, and $usual the game's.

# en: The map has **{ $count } rows**, not { $usual }.
module-rule-rows = Der Spielplan hat **{ $count } Zeilen** statt { $usual }.

# en: The map has **{ $count } columns**, not { $usual }.
module-rule-columns = Der Spielplan hat **{ $count } Spalten** statt { $usual }.

# en: Lay and take **{ $count } { $count ->
# en:     [one] { $collectible }
# en:    *[other] { $collectibles }
# en: }**, not { $usual }.
module-rule-collectibles = Legt **{ $count } { $count ->
        [one] { NOUN($collectible, case: "acc") }
       *[other] { $collectibles }
    }** aus statt { $usual }. So viele braucht ihr auch zum Sieg.

# en: A team needs **{ $count } { $count ->
# en:     [one] { $collectible }
# en:    *[other] { $collectibles }
# en: }**, not { $usual }.
module-rule-team-collectibles = Ein Team braucht **{ $count } { $count ->
        [one] { NOUN($collectible, case: "acc") }
       *[other] { $collectibles }
    }** statt { $usual }.

# en: The tile deck has **{ $count } { $count ->
# en:     [one] tile
# en:    *[other] tiles
# en: }**, not { $usual }.
module-rule-spares = Der Vorrat hat **{ $count } Plättchen** statt { $usual }.

# en: A hand is **{ $count } { $count ->
# en:     [one] card
# en:    *[other] cards
# en: }**, not { $usual }.
module-rule-hand = Ihr habt je **{ $count } { $count ->
        [one] Handkarte
       *[other] Handkarten
    }** statt { $usual }.

# en: The row starts at length **{ $count }**, not { $usual }.
module-rule-slots = Die Reihe beginnt mit **{ $count } { $count ->
        [one] Platz
       *[other] Plätzen
    }** statt { $usual }.

# en: The shortest row is **{ $count }**, not { $usual }.
module-rule-min-slots = Die Reihe hat mindestens **{ $count } { $count ->
        [one] Platz
       *[other] Plätze
    }** statt { $usual }.

# en: The longest row is **{ $count }**, not { $usual }.
module-rule-max-slots = Die Reihe hat höchstens **{ $count } { $count ->
        [one] Platz
       *[other] Plätze
    }** statt { $usual }.

# en: You start with **{ $count } health**, not { $usual }.
module-rule-health = Ihr beginnt mit **{ $count } Leben** statt { $usual }.

# en: A collision costs **{ $count } damage**, not { $usual }.
module-rule-collision-damage = Ein Zusammenstoß kostet **{ $count } Schaden** statt { $usual }.

# en: Trying to enter a hole costs **{ $count } damage**, not { $usual }.
module-rule-hole-damage = Der Versuch, ein Loch zu betreten, kostet **{ $count } Schaden** statt { $usual }.

# en: The fewest players are **{ $count }**, not { $usual }.
module-rule-min-players = Die kleinste Spielerzahl ist **{ $count }** statt { $usual }.

# en: The most players are **{ $count }**, not { $usual }.
module-rule-max-players = Die größte Spielerzahl ist **{ $count }** statt { $usual }.

# en: Teams need **{ $count } players**, not { $usual }.
module-rule-min-team-players = Teams gibt es ab **{ $count } Personen** statt { $usual }.

# en: The size of the time deck is **{ $count }**, not { $usual }.
module-rule-time = Der Zeitstapel hat **{ $count } { $count ->
        [one] Karte
       *[other] Karten
    }** statt { $usual }.

# en: The price of 1 damage in time cards is **{ $count }**, not { $usual }.
module-rule-time-per-damage = 1 Schaden kostet **{ $count } { $count ->
        [one] Zeitkarte
       *[other] Zeitkarten
    }** statt { $usual }.

## Setting up. $cards is a list of module-copies.

# en: { $count } × **{ $name }**
module-copies = { $count } × **{ $name }**

# note: In place of a long list. $name is a module's.
# en: the { $count } new cards from **{ $name }**
module-many = die { $count } neuen Karten aus **{ $name }**

# en: Leave out { $cards }.
module-leave-out = Lasst { $cards } weg.

# en: Use only { $cards }, and leave out the other copies.
module-keep-only = Nehmt nur { $cards } und lasst die übrigen Exemplare weg.

# en: Use { $cards } in place of the game's own of that name.
module-replace = Nehmt { $cards } statt der gleichnamigen aus dem Grundspiel.

# en: Add { $cards } to the vehicle cards.
module-add-vehicle = Gebt { $cards } zu den Fahrzeugkarten.

# en: Add { $cards } to the health cards.
module-add-health = Gebt { $cards } zu den Lebenskarten.

# en: Add { $cards } to the action cards, if you use those.
module-add-action = Gebt { $cards } zu den Aktionskarten, falls ihr damit spielt.

# en: Add { $cards } to the GPS cards, if you use those.
module-add-gps = Gebt { $cards } zu den GPS-Karten, falls ihr damit spielt.

# en: Add { $cards } to the time cards, if you use those.
module-add-time = Gebt { $cards } zu den Zeitkarten, falls ihr damit spielt.

# en: Add { $cards } to the tiles that the map is drawn from.
module-add-tiles = Gebt { $cards } zu den Plättchen, aus denen der Spielplan entsteht.

# en: Add { $cards } to the { $deck } cards.
module-add = Gebt { $cards } zu den { $deck }-Karten.

# en: Lay { $cards } on the map, in place of plain tiles.
module-lay = Legt { $cards } statt einfacher Plättchen in den Spielplan.

# note: $names is a list of tiles' names.
# en: Lay only the starting tile, and around it **8 { $names } tiles**. Leave room for the map to grow.
module-coast = Legt nur das Startfeld aus und ringsum **8 Plättchen** ({ $names }). Lasst Platz, denn der Spielplan wächst.

# en: Turn the other tiles face down. Make { $stacks ->
# en:     [one] 1 stack of
# en:    *[other] { $stacks } stacks, each of
# en: } **1 { $collectible } and { $count } random { $count ->
# en:     [one] tile
# en:    *[other] tiles
# en: }**.
module-chart-stacks = Dreht die übrigen Plättchen um. Bildet { $stacks ->
        [one] 1 Stapel aus
       *[other] { $stacks } Stapel aus je
    } **{ NOUN($collectible, case: "dat", with: "a") } und { $count } zufälligen Plättchen**.

# en: These must be among them: { $cards }.
module-chart-required = Diese müssen dabei sein: { $cards }.

# en: If you use other modules, their tiles must be among the random ones.
module-chart-others = Spielt ihr mit anderen Modulen, müssen deren Plättchen unter den zufälligen sein.

# en: Shuffle each stack, and put them all on top of the tiles that are left. This is the **chart pile**.
module-chart-pile = Mischt jeden Stapel und legt alle auf die restlichen Plättchen. Das ist der **Entdeckungsstapel**.

# en: Lay out the **{ $gauge }** track, with its marker on { $value }.
module-gauge = Legt die Anzeige für **{ NOUN($gauge, case: "acc", with: "the") }** aus, mit dem Marker auf { $value }.

# en: Lay out the **{ $gauge }** track, and place its marker at random.
module-gauge-random = Legt die Anzeige für **{ NOUN($gauge, case: "acc", with: "the") }** aus und setzt den Marker zufällig.

# en: Shuffle the **{ $deck }** cards into a face-down deck of their own.
module-shuffle = Mischt die **{ $deck }**-Karten zu einem eigenen verdeckten Stapel.

# en: Fetch a **six-sided die**.
module-die = Holt einen **sechsseitigen Würfel**.

# note: $figures is a module-copies, or a name, and $count how many they are.
# en: Put { $figures } as far from the starting tile as can be.
module-start-far = Setzt { $figures } so weit wie möglich vom Startfeld entfernt.

# en: Put { $figures } on the map at random, away from the starting tile.
module-start-random = Setzt { $figures } zufällig auf den Spielplan, abseits des Startfelds.

# en: Put { $figures } at random on the map's edge, away from the starting tile.
module-start-edge = Setzt { $figures } zufällig an den Spielplanrand, abseits des Startfelds.

# en: Put { $figures } on the starting tile.
module-start-start = Setzt { $figures } auf das Startfeld.

# en: { $count ->
# en:     [one] Put { $figures } on a random { $collectible }.
# en:    *[other] Put { $figures } on random { $collectibles }, one to a tile.
# en: }
module-start-collectible =
    { $count ->
        [one] Setzt { $figures } zufällig auf { NOUN($collectible, case: "acc", with: "a") }.
       *[other] Setzt { $figures } zufällig auf { $collectibles }, eine Figur pro Feld.
    }

# en: { $count ->
# en:     [one] Put { $figures } on { NOUN($tile, with: "a") } tile.
# en:    *[other] Put { $figures } on { $tile } tiles, one to a tile.
# en: }
module-start-tile =
    { $count ->
        [one] Setzt { $figures } auf ein Feld „{ $tile }“.
       *[other] Setzt { $figures } auf Felder „{ $tile }“, eine Figur pro Feld.
    }

# en: Put one **{ $figure }** on the { $tile } tile, and keep the others beside the map.
module-start-one = Setzt **{ NOUN($figure, case: "acc", with: "a") }** auf das Feld „{ $tile }“ und legt die übrigen neben den Spielplan.

# note: $places is a list of module-start-on.
# en: Put { $places }.
module-start-own = Setzt { $places }.

# en: { $figures } on the { $tile } tile
module-start-on = { $figures } auf das Feld „{ $tile }“

# en: Keep { $figures } beside the map.
module-start-box = Legt { $figures } neben den Spielplan.

# en: the **{ $name }**
module-the-figure = **{ NOUN($name, case: "acc", with: "the") }**

# en: { $count ->
# en:     [one] Point it at a random exit that leads to a tile.
# en:    *[other] Point each at a random exit that leads to a tile.
# en: }
module-start-exit = Richtet { $count ->
        [one] die Figur
       *[other] jede Figur
    } auf eine zufällige Ausfahrt, die zu einem Feld führt.

# en: { $count ->
# en:     [one] Point it at a random side.
# en:    *[other] Point each at a random side.
# en: }
module-start-heading = Richtet { $count ->
        [one] die Figur
       *[other] jede Figur
    } auf eine zufällige Seite.

## What the words of a module's rules mean. The rulebook's rulings have some of them too.

# en: A figure and the { $vehicle } **meet** when either comes onto the other's tile. That alone doesn't stop a move, and it comes before taking { NOUN($collectible, with: "a") } there.
module-meet = Eine Figur und { NOUN($vehicle, with: "the") } **begegnen** sich, sobald sie auf dasselbe Feld kommen, egal wer sich bewegt. Das allein stoppt keine Bewegung, und es kommt vor einem Besuch auf diesem Feld.

# en: **Next to** means sharing a side. Distances are counted in steps across sides: never diagonally, nor over the map's edge.
ruling-next-to = **Nebeneinander** liegen Felder mit einer gemeinsamen Seite. Entfernungen zählt ihr in Schritten über die Seiten: nie diagonal und nie über den Rand.

# en: **Ending the round** stops a move at once, with steps left or not, and no waiting instruction is carried out. Finish the card and any visit, then close the round as usual.
ruling-end-round = **Wird die Runde beendet**, stoppt eine Bewegung sofort, auch wenn noch Schritte übrig sind, und wartende Befehle verfallen. Führt die Karte und einen Besuch noch zu Ende und schließt die Runde wie üblich ab.

# en: **Jumping to** a tile doesn't set it off. It is a visit only if you are told to jump to { NOUN($collectible, with: "a") }.
ruling-jump = **Ein Sprung auf** ein Feld löst es nicht aus. Als Besuch zählt er nur, wenn er ausdrücklich auf { NOUN($collectible, case: "acc", with: "a") } führt.

# en: **Who chooses** is settled as a card is turned up, even if a handicap comes or goes during that card.
ruling-chooser = **Wer entscheidet**, steht beim Aufdecken einer Karte fest, auch wenn während ihr ein Handicap kommt oder geht.

# en: **Names of cards.** A Wildcard is the card that it stands for only while it is carried out. Where a rule looks at the cards in the row, it is just a Wildcard, and a skipped card counts too.
ruling-names = **Kartennamen.** Ein Joker ist nur während seiner Ausführung die Karte, für die er steht. Prüft eine Regel die Karten in der Reihe, ist er einfach ein Joker, und auch eine übersprungene Karte zählt mit.

# en: To pick **at random**, number the options, and draw an instruction token unseen. For a tile, draw its row and its column.
module-random = Für eine **zufällige Wahl** nummeriert ihr die Möglichkeiten und zieht blind einen Befehlsmarker. Für ein Feld zieht ihr Zeile und Spalte.

# note: $names is a list of $count modules. $network is roads, rails or none.
# en: {""}**After a round**, settle these in order: { $network ->
# en:     [roads] damage for leaving the road, GPS
# en:    *[other] GPS
# en: }, time rules, handicaps, { $count ->
# en:     [0] {""}
# en:     [one] the rules of { $names } (from the top),{" "}
# en:    *[other] the rules of { $names } (one module after another, each from the top),{" "}
# en: }then any other cards in force, oldest first.
module-round-end =
    {""}**Nach einer Runde** der Reihe nach: { $network ->
        [roads] Schaden für das Verlassen der Straße, GPS
       *[other] GPS
    }, Zeitregeln, Handicaps, { $count ->
        [0] {""}
        [one] die Regeln von „{ $names }“ (von oben nach unten),{" "}
       *[other] die Regeln der Module { $names } (nacheinander, je von oben nach unten),{" "}
    }dann alle anderen geltenden Karten, die älteste zuerst.

## The rulebook

# en: Module: { $name }
module-chapter = Modul: { $name }

# en: More rules of { $name }
module-chapter-own = Weitere Regeln von „{ $name }“

# en: Setting up
module-setup = Aufbau

# en: Rules
module-rules = Regeln

# en: Cards and tiles
module-pieces = Karten und Plättchen

# en: The rest are in the index.
module-more = Der Rest steht im Verzeichnis.

# en: Play it with { $names }.
module-needs = Spielt es mit { $names }.

# en: It can't be played with { $name }.
module-not-with = Nicht spielbar mit { $name }.

# en: It can't be played with { $name }: { $reason }.
module-not-with-because = Nicht spielbar mit { $name }: { CAPITAL($reason) }.

# en: Teams share its figures, but follow its rules separately: first team A, then B.
module-teams = Teams teilen sich die Figuren, befolgen die Regeln aber getrennt: erst Team A, dann B.

# en: It goes well with { $names }.
module-good-with = Dazu passend: { $names }.

# note: What a module is played with, or can't be. The others go by the names that commands take.
# en: { $option ->
# en:     [actions] action cards
# en:     [actions-public] public action cards
# en:     [actions-mixed] mixed action cards
# en:     [gps] GPS cards
# en:     [time] time cards
# en:     [teams] teams
# en:     [holes] holes
# en:     [discuss] Discuss cards
# en:     [wildcard] Wildcards
# en:     [speedup] Speedup cards
# en:    *[other] the variant “{ $option }”
# en: }
module-option =
    { $option ->
        [actions] Aktionskarten
        [actions-public] ausliegenden Aktionskarten
        [actions-mixed] eingemischten Aktionskarten
        [gps] GPS-Karten
        [time] Zeitkarten
        [teams] Teams
        [holes] Löchern
        [discuss] „Absprache“-Karten
        [wildcard] Jokern
        [speedup] „Tempo“-Karten
       *[other] der Variante „{ $option }“
    }

# en: Modules have their own pieces and chapters. Try them in this order, then mix them
module-offers = Module (mit eigenem Material und Kapitel): erst der Reihe nach, dann kombiniert
