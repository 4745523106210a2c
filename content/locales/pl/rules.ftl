### The rules in brief, for the player aids and the rulebook. Bold is **two stars**.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Who plays

# en: { $count ->
# en:     [one] 1 player
# en:    *[other] { $count } players
# en: }
players-exactly =
    { $count } { $count ->
        [one] gracz
       *[other] graczy
    }

# en: { $low } to { $high } players
players-range = { $low }–{ $high } graczy

# note: $players is one of the next two.
# en: With { $players }, you may race in two teams.
teams-optional = Jeśli przy stole jest { $players }, możecie ścigać się w dwóch drużynach.

# en: With { $players }, race in two teams.
teams-usual = Jeśli przy stole jest { $players }, ścigacie się w dwóch drużynach.

# en: { $count } or more players
players-at-least = co najmniej { $count } graczy

# en: As few as { $count } can do so.
teams-fewest = Da się to zrobić już od { $count } graczy.

# note: $players is a number, or amount-between.
# en: { $players } can play.
who-plays = Liczba graczy: { $players }.

# en: { $players } can play, in teams.
who-plays-in-teams = Liczba graczy: { $players }, w drużynach.

# en: { $players } can play, in teams from { $count }.
who-plays-teams-from = Liczba graczy: { $players }, od { $count } w drużynach.

## The player aids. Their titles must be short.

# en: Moving
aid-moving = Ruch

# en: Visits & Damage
aid-visits = Wizyty i uszkodzenia

# en: Special Tiles
aid-tiles = Kafelki specjalne

# en: A Round
aid-round = Runda

# en: Teams
aid-teams = Drużyny

# en: { $deck ->
# en:     [action] Action Cards
# en:     [gps] GPS Cards
# en:     [time] Time Cards
# en:    *[health] Health Cards
# en: }
aid-deck =
    Karty { $deck ->
        [action] akcji
        [gps] GPS
        [time] czasu
       *[health] życia
    }

# en: Take { $needed ->
# en:     [one] **the { $collectible }**
# en:    *[other] **all { $needed } { $collectibles }**
# en: } to win.
aid-goal =
    Aby wygrać, zaliczcie **{ $needed ->
        [one] { NOUN($collectible, case: "acc") }
        [few] { $needed } { NOUN($collectibles, case: "acc") }
       *[many] { $needed } { NOUN($collectibles, case: "gen") }
    }**.

# note: In place of a rule that doesn't fit.
# en: See the rulebook.
aid-too-long = Patrz instrukcja.

## A round

# en: **Fill the row** in silence. In turn, play a card face down into any empty slot, then draw up to { $hand }.
brief-fill = **Zapełnijcie rząd** bez słowa. Po kolei kładźcie zakrytą kartę na wolnym miejscu i dobierajcie do { $hand }.

# en: **Carry it out** card by card, from the left. { $chooser ->
# en:     [player] A card's player makes any choices.
# en:     [unknown] The start player chooses, unless your game says otherwise.
# en:    *[start] The start player makes any choices.
# en: }
brief-carry-out = **Wykonajcie karty** od lewej. { $chooser ->
        [player] Wybiera ten, kto zagrał kartę.
        [unknown] Wybiera pierwszy gracz, chyba że gra mówi inaczej.
       *[start] Wyborów dokonuje pierwszy gracz.
    }

# en: **Discard the row.** Whoever filled slot 1 starts the next round.
brief-discard = **Odrzućcie rząd.** Kto zajął miejsce 1, zaczyna następną rundę.

## What players forget

# en: Each **damage** removes the top health card. With none left, you lose.
remind-damage = Każde **uszkodzenie** zdejmuje wierzchnią kartę życia. Brak kart to przegrana.

# en: Every **handicap** seen so far stays in force.
remind-handicap = Każde odsłonięte **utrudnienie** obowiązuje nadal.

# en: A **repair** puts back the last card lost, and lifts the newest handicap.
remind-repair = **Naprawa** zwraca ostatnio straconą kartę i znosi najnowsze utrudnienie.

# en: With **no legal play**, the newer card wins: ignore the oldest for that turn.
remind-stuck = **Nie da się nic zagrać?** W tej turze pomińcie najstarsze utrudnienie.

# en: Each team fills its own row. Carry them out **by turns**: A1, B1, A2, B2.
remind-rows = Każda drużyna zapełnia swój rząd. Wykonujcie je **na zmianę**: A1, B1, A2, B2.

# en: **Entering the other team's tile** costs each team { $collision_damage } damage.
remind-collision = **Wejście na kafelek rywali** kosztuje obie drużyny po { $collision_damage } { $collision_damage ->
        [one] uszkodzeniu
        [few] uszkodzenia
       *[many] uszkodzeń
    }.

# en: **Win** by taking { $team_collectibles ->
# en:     [one] 1 collectible
# en:    *[other] { $team_collectibles } collectibles
# en: }, or when the other team is wrecked.
remind-win = **Wygrywacie**, gdy zaliczycie { $team_collectibles } { $team_collectibles ->
        [one] cel
        [few] cele
       *[many] celów
    } lub gdy rywale się rozbiją.

# en: **Public:** anyone may use one at any time, and makes its choices. It is then gone for good.
remind-public = **Wspólne:** każdy może użyć karty w dowolnej chwili i sam wybiera. Potem karta przepada.

# en: **Mixed in:** it acts when revealed, or at once if played face up. The start player chooses.
remind-mixed = **Wtasowane:** działa po odkryciu, a zagrana odkryta – od razu. Wybiera pierwszy gracz.

# en: A card in the row is **waiting** until its turn comes.
remind-waiting = Karta w rzędzie **oczekuje**, aż przyjdzie jej kolej.

# en: Draw one **as each round begins**. Turn it to match the vehicle, taking a diagonal as the heading to its left.
remind-draw = Dobierzcie jedną **na początku rundy**. Obróćcie ją tak jak pojazd (skos to kierunek na lewo od niego).

# en: Enter a **good square**: the bonus, once, at the round's end.
remind-good = Wejście na **dobre pole**: premia, raz, na koniec rundy.

# en: Enter a **bad square**: the penalty, in the same way.
remind-bad = Wejście na **złe pole**: kara, tak samo.

# en: Reveal one **as each round begins**. If you can't, you lose.
remind-reveal = Odkryjcie jedną **na początku rundy**. Brak kart to przegrana.

# en: Damage that you didn't choose may be **paid with { $time_per_damage }** time cards each.
remind-pay =
    Każde niedobrowolne uszkodzenie można **opłacić { $time_per_damage }** { $time_per_damage ->
        [one] kartą
       *[other] kartami
    } czasu.

# en: To **regain** one, put the oldest discard under the deck.
remind-regain = **Odzyskanie:** włóżcie najstarszą odrzuconą kartę pod talię.

## Moving

# en: The { $vehicle } moves **one tile at a time**. A blocked step ends the move.
brief-steps = { CAPITAL($vehicle) } porusza się **pole po polu**. Zablokowany krok kończy ruch.

# en: Pointing **at a corner**, it steps across either side next to that corner.
brief-diagonal = Gdy wskazuje **róg**, przechodzi przez jeden z dwóch boków przy tym rogu.

# en: A step is **on the road** if a road joins the two tiles.
brief-roads = Jedziecie **drogą**, jeśli łączy ona oba kafelki.

# en: The { $vehicle } **follows the track**, and always points at its way out.
brief-rails = { CAPITAL($vehicle) } **jedzie po torach** i zawsze wskazuje swój wyjazd.

# en: A turn left or right points it at the **next exit** that way.
brief-turns = Skręt w lewo lub w prawo kieruje do **następnego wyjazdu** z tej strony.

# en: On entering a junction, it points at an **unmarked exit**, or else at one that matches the **{ $gauge }**.
brief-switch = Na rozjeździe wybiera **wyjazd bez znaku**, a gdy go brak – zgodny ze wskazaniem **{ NOUN($gauge, case: "gen") }**.

# en: To cross a tile, the **{ $gauge }** must be **above its height**.
brief-altitude = Na kafelek wejdziecie tylko wtedy, gdy **{ $gauge } przekracza jego wysokość**.

# en: The map **wraps**: leave by one edge, and come in at the opposite one.
brief-wrap = Mapa jest **zapętlona**: wyjście za krawędź to wejście z przeciwnej strony.

# en: **Whoever played** a vehicle card makes its choices.
brief-chooser = O wyborach na karcie pojazdu decyduje **ten, kto ją zagrał**.

## Gauges. $values is a list of compass points or of signs.

# en: The **{ $gauge }** points { $values }.
gauge-is-compass = **{ CAPITAL($gauge) }** wskazuje { $values }.

# en: The **{ $gauge }** gauge runs from { $low } to { $high }, and stops at either end.
gauge-is-scale = Wskaźnik **{ NOUN($gauge, case: "gen") }** ma skalę od { $low } do { $high } i nie wychodzi poza nią.

# en: The **{ $gauge }** shows { $low } or { $high }.
gauge-is-switch = **{ CAPITAL($gauge) }** wskazuje { $low } lub { $high }.

# en: The **{ $gauge }** shows { $values }.
gauge-is-signs = **{ CAPITAL($gauge) }** wskazuje { $values }.

# en: The **{ $gauge }** gauge runs from { $low } to { $high }, then starts over.
gauge-is-dial = Wskaźnik **{ NOUN($gauge, case: "gen") }** idzie od { $low } do { $high }, a potem od początku.

## Visiting. One of the first two, then any of the others, with commas between.

# en: **enter** { NOUN($collectible, with: "a") }
brief-visit-enter = **wejdźcie** na kafelek { NOUN($collectible, case: "gen") }

# en: **end an instruction** on { NOUN($collectible, with: "a") }
brief-visit-stop = **zakończcie polecenie** na kafelku { NOUN($collectible, case: "gen") }

# en: heading the way **its arrow** points
brief-visit-arrow = zgodnie z **jego strzałką**

# en: at **exactly its height**
brief-visit-height = **dokładnie na jego wysokości**

# en: arriving **by road**
brief-visit-road = dojeżdżając **drogą**

## What does damage. $tiles is a list of names.

# en: Running into { NOUN($tiles, with: "a") } tile. You stay put.
brief-harm-blocked = Uderzenie w kafelek { $tiles }. Stoicie w miejscu.

# en: Trying to enter { NOUN($collectible, with: "a") } with the **wrong heading**. You stay put.
brief-harm-heading = Próba wejścia na kafelek { NOUN($collectible, case: "gen") } w **złym kierunku**. Stoicie w miejscu.

# en: Trying to enter a tile **too low**. You stay put.
brief-harm-height = Próba wejścia na kafelek **zbyt nisko**. Stoicie w miejscu.

# en: Track that **ends or doesn't meet**. You stay put.
brief-harm-track = Tor **się urywa lub nie łączy**. Stoicie w miejscu.

# en: Hitting the **map's edge**. You stay put.
brief-harm-wall = Uderzenie w **krawędź mapy**. Stoicie w miejscu.

# en: **Wrapping** round an edge.
brief-harm-wrap = **Przejście przez krawędź** mapy.

# en: **Any steps off the road** in a round. Pay at its end.
brief-harm-off-road = Runda z **jazdą poza drogą**. Płacicie na jej koniec.

# en: Entering any { $tiles } tile.
brief-harm-tile = Wejście na kafelek { $tiles }.

# en: Pushing the **{ $gauge }** past either end.
brief-harm-strain = Próba zmiany **{ NOUN($gauge, case: "gen") }** poza skalę.
