### The rules in brief, for the player aids and the rulebook. Bold is **two stars**.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Who plays

# en: { $count ->
# en:     [one] 1 player
# en:    *[other] { $count } players
# en: }
players-exactly = { $count } { $count ->
        [one] Person
       *[other] Personen
    }

# en: { $low } to { $high } players
players-range = { $low } bis { $high } Personen

# note: $players is one of the next two.
# en: With { $players }, you may race in two teams.
teams-optional = Seid ihr { $players }, könnt ihr in zwei Teams um die Wette spielen.

# en: With { $players }, race in two teams.
teams-usual = Seid ihr { $players }, spielt ihr in zwei Teams um die Wette.

# en: { $count } or more players
players-at-least = { $count } oder mehr Personen

# en: As few as { $count } can do so.
teams-fewest = Das geht schon ab { $count }.

# note: $players is a number, or amount-between.
# en: { $players } can play.
who-plays = Spielerzahl: { $players }.

# en: { $players } can play, in teams.
who-plays-in-teams = Spielerzahl: { $players }, in Teams.

# en: { $players } can play, in teams from { $count }.
who-plays-teams-from = Spielerzahl: { $players }, ab { $count } in Teams.

## The player aids. Their titles must be short.

# en: Moving
aid-moving = Bewegen

# en: Visits & Damage
aid-visits = Besuch & Schaden

# en: Special Tiles
aid-tiles = Sonderfelder

# en: A Round
aid-round = Eine Runde

# en: Teams
aid-teams = Teams

# en: { $deck ->
# en:     [action] Action Cards
# en:     [gps] GPS Cards
# en:     [time] Time Cards
# en:    *[health] Health Cards
# en: }
aid-deck =
    { $deck ->
        [action] Aktionskarten
        [gps] GPS-Karten
        [time] Zeitkarten
       *[health] Lebenskarten
    }

# en: Take { $needed ->
# en:     [one] **the { $collectible }**
# en:    *[other] **all { $needed } { $collectibles }**
# en: } to win.
aid-goal = Zum Sieg braucht ihr **{ $needed ->
        [one] { NOUN($collectible, case: "acc", with: "the") }
       *[other] alle { $needed } { $collectibles }
    }**.

# note: In place of a rule that doesn't fit.
# en: See the rulebook.
aid-too-long = Siehe Anleitung.

## A round

# en: **Fill the row** in silence. In turn, play a card face down into any empty slot, then draw up to { $hand }.
brief-fill = **Füllt die Reihe**, schweigend. Legt reihum eine Karte verdeckt auf einen freien Platz und zieht auf { $hand } nach.

# en: **Carry it out** card by card, from the left. { $chooser ->
# en:     [player] A card's player makes any choices.
# en:     [unknown] The start player chooses, unless your game says otherwise.
# en:    *[start] The start player makes any choices.
# en: }
brief-carry-out = **Führt sie aus**, Karte für Karte von links. { $chooser ->
        [player] Wer die Karte gespielt hat, entscheidet.
        [unknown] Der Startspieler entscheidet, sofern euer Spiel nichts anderes sagt.
       *[start] Der Startspieler entscheidet.
    }

# en: **Discard the row.** Whoever filled slot 1 starts the next round.
brief-discard = **Werft die Reihe ab.** Wer Platz 1 gefüllt hat, beginnt die nächste Runde.

## What players forget

# en: Each **damage** removes the top health card. With none left, you lose.
remind-damage = Jeder **Schaden** entfernt die oberste Lebenskarte. Ist keine mehr da, verliert ihr.

# en: Every **handicap** seen so far stays in force.
remind-handicap = Jedes bisher gesehene **Handicap** gilt weiter.

# en: A **repair** puts back the last card lost, and lifts the newest handicap.
remind-repair = Eine **Reparatur** bringt die zuletzt verlorene Karte zurück und hebt das neueste Handicap auf.

# en: With **no legal play**, the newer card wins: ignore the oldest for that turn.
remind-stuck = Dürft ihr **nichts legen**, ignoriert diesmal die älteste Karte: Die neuere geht vor.

# en: Each team fills its own row. Carry them out **by turns**: A1, B1, A2, B2.
remind-rows = Jedes Team füllt seine Reihe. Führt sie **abwechselnd** aus: A1, B1, A2, B2.

# en: **Entering the other team's tile** costs each team { $collision_damage } damage.
remind-collision = **Das Feld des anderen Teams** zu betreten kostet beide { $collision_damage } Schaden.

# en: **Win** by taking { $team_collectibles ->
# en:     [one] 1 collectible
# en:    *[other] { $team_collectibles } collectibles
# en: }, or when the other team is wrecked.
remind-win = **Ihr gewinnt** mit { $team_collectibles } { $team_collectibles ->
        [one] Ziel
       *[other] Zielen
    } oder wenn das andere Team Totalschaden hat.

# en: **Public:** anyone may use one at any time, and makes its choices. It is then gone for good.
remind-public = **Auslage:** Jeder darf jederzeit eine nutzen und entscheidet selbst. Danach ist sie aus dem Spiel.

# en: **Mixed in:** it acts when revealed, or at once if played face up. The start player chooses.
remind-mixed = **Eingemischt:** Sie wirkt beim Aufdecken, offen gespielt sofort. Der Startspieler entscheidet.

# en: A card in the row is **waiting** until its turn comes.
remind-waiting = Eine Karte in der Reihe **wartet**, bis sie dran ist.

# en: Draw one **as each round begins**. Turn it to match the vehicle, taking a diagonal as the heading to its left.
remind-draw = Zieht **zu Rundenbeginn** eine. Richtet sie wie das Fahrzeug aus; diagonal zählt wie die Richtung links davon.

# en: Enter a **good square**: the bonus, once, at the round's end.
remind-good = **Gutes Feld** betreten: einmal den Bonus, am Rundenende.

# en: Enter a **bad square**: the penalty, in the same way.
remind-bad = **Schlechtes Feld** betreten: ebenso die Strafe.

# en: Reveal one **as each round begins**. If you can't, you lose.
remind-reveal = Deckt **zu Rundenbeginn** eine auf. Geht das nicht, verliert ihr.

# en: Damage that you didn't choose may be **paid with { $time_per_damage }** time cards each.
remind-pay = Unfreiwilligen Schaden dürft ihr **mit je { $time_per_damage }** { $time_per_damage ->
        [one] Zeitkarte
       *[other] Zeitkarten
    } **bezahlen**.

# en: To **regain** one, put the oldest discard under the deck.
remind-regain = **Zurückholen:** Legt die älteste abgeworfene unter den Stapel.

## Moving

# en: The { $vehicle } moves **one tile at a time**. A blocked step ends the move.
brief-steps = Ihr bewegt euch **Feld für Feld**. Ein blockierter Schritt beendet die Bewegung.

# en: Pointing **at a corner**, it steps across either side next to that corner.
brief-diagonal = Zeigt ihr **auf eine Ecke**, geht der Schritt über eine der beiden Seiten daneben.

# en: A step is **on the road** if a road joins the two tiles.
brief-roads = Ein Schritt ist **auf der Straße**, wenn eine Straße beide Felder verbindet.

# en: The { $vehicle } **follows the track**, and always points at its way out.
brief-rails = { CAPITAL(NOUN($vehicle, with: "the")) } **folgt dem Gleis** und zeigt immer zur Ausfahrt.

# en: A turn left or right points it at the **next exit** that way.
brief-turns = Eine Links- oder Rechtsdrehung führt zur **nächsten Ausfahrt** auf dieser Seite.

# en: On entering a junction, it points at an **unmarked exit**, or else at one that matches the **{ $gauge }**.
brief-switch = In einer Verzweigung gilt eine **Ausfahrt ohne Zeichen**, sonst eine, die **{ NOUN($gauge, case: "dat", with: "to") }** passt.

# en: To cross a tile, the **{ $gauge }** must be **above its height**.
brief-altitude = Um ein Feld zu überqueren, muss **{ NOUN($gauge, with: "the") } größer als seine Höhe** sein.

# en: The map **wraps**: leave by one edge, and come in at the opposite one.
brief-wrap = Die **Ränder sind verbunden**: auf einer Seite hinaus, gegenüber wieder herein.

# en: **Whoever played** a vehicle card makes its choices.
brief-chooser = **Wer eine Fahrzeugkarte gespielt hat**, entscheidet selbst.

## Gauges. $values is a list of compass points or of signs.

# en: The **{ $gauge }** points { $values }.
gauge-is-compass = **{ CAPITAL(NOUN($gauge, with: "the")) }** zeigt nach { $values }.

# en: The **{ $gauge }** gauge runs from { $low } to { $high }, and stops at either end.
gauge-is-scale = Die Anzeige **{ CAPITAL($gauge) }** reicht von { $low } bis { $high }, nie darüber hinaus.

# en: The **{ $gauge }** shows { $low } or { $high }.
gauge-is-switch = **{ CAPITAL(NOUN($gauge, with: "the")) }** zeigt { $low } oder { $high }.

# en: The **{ $gauge }** shows { $values }.
gauge-is-signs = **{ CAPITAL(NOUN($gauge, with: "the")) }** zeigt { $values }.

# en: The **{ $gauge }** gauge runs from { $low } to { $high }, then starts over.
gauge-is-dial = Die Anzeige **{ CAPITAL($gauge) }** läuft von { $low } bis { $high } und beginnt dann von vorn.

## Visiting. One of the first two, then any of the others, with commas between.

# en: **enter** { NOUN($collectible, with: "a") }
brief-visit-enter = **betretet** { NOUN($collectible, case: "acc", with: "a") }

# en: **end an instruction** on { NOUN($collectible, with: "a") }
brief-visit-stop = **beendet einen Befehl** auf { NOUN($collectible, case: "dat", with: "a") }

# en: heading the way **its arrow** points
brief-visit-arrow = mit der Spitze **in Pfeilrichtung**

# en: at **exactly its height**
brief-visit-height = **genau auf der Höhe** des Felds

# en: arriving **by road**
brief-visit-road = letzter Schritt **auf der Straße**

## What does damage. $tiles is a list of names.

# en: Running into { NOUN($tiles, with: "a") } tile. You stay put.
brief-harm-blocked = Auf ein Hindernis stoßen ({ $tiles }). Ihr bleibt davor.

# en: Trying to enter { NOUN($collectible, with: "a") } with the **wrong heading**. You stay put.
brief-harm-heading = { CAPITAL(NOUN($collectible, case: "acc", with: "a")) } **falsch ausgerichtet** ansteuern. Ihr bleibt davor.

# en: Trying to enter a tile **too low**. You stay put.
brief-harm-height = Ein Feld **zu tief** ansteuern. Ihr bleibt davor.

# en: Track that **ends or doesn't meet**. You stay put.
brief-harm-track = Ein Gleis **ohne Anschluss**. Ihr bleibt stehen.

# en: Hitting the **map's edge**. You stay put.
brief-harm-wall = An den **Spielplanrand** stoßen. Ihr bleibt stehen.

# en: **Wrapping** round an edge.
brief-harm-wrap = Den **Rand überqueren**.

# en: **Any steps off the road** in a round. Pay at its end.
brief-harm-off-road = **Abseits der Straße** fahren (1× pro Runde, an ihrem Ende).

# en: Entering any { $tiles } tile.
brief-harm-tile = Ein Gefahrenfeld betreten ({ $tiles }).

# en: Pushing the **{ $gauge }** past either end.
brief-harm-strain = **{ CAPITAL(NOUN($gauge, case: "acc", with: "the")) }** über die Skala hinaus ändern.
