### The rules in brief, for the player aids and the rulebook. Bold is **two stars**.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Who plays

# en: { $count ->
# en:     [one] 1 player
# en:    *[other] { $count } players
# en: }
players-exactly =
    { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }

# en: { $low } to { $high } players
players-range = { $low } a { $high } jugadores

# note: $players is one of the next two.
# en: With { $players }, you may race in two teams.
teams-optional = Con { $players }, podéis competir en dos equipos.

# en: With { $players }, race in two teams.
teams-usual = Con { $players }, competid en dos equipos.

# en: { $count } or more players
players-at-least = { $count } o más jugadores

# en: As few as { $count } can do so.
teams-fewest = El mínimo es { $count }.

# note: $players is a number, or amount-between.
# en: { $players } can play.
who-plays = Pueden jugar { $players }.

# en: { $players } can play, in teams.
who-plays-in-teams = Pueden jugar { $players }, por equipos.

# en: { $players } can play, in teams from { $count }.
who-plays-teams-from = Pueden jugar { $players }, por equipos a partir de { $count }.

## The player aids. Their titles must be short.

# en: Moving
aid-moving = Movimiento

# en: Visits & Damage
aid-visits = Visitas y daño

# en: Special Tiles
aid-tiles = Losetas especiales

# en: A Round
aid-round = La ronda

# en: Teams
aid-teams = Equipos

# en: { $deck ->
# en:     [action] Action Cards
# en:     [gps] GPS Cards
# en:     [time] Time Cards
# en:    *[health] Health Cards
# en: }
aid-deck =
    { $deck ->
        [action] Cartas de acción
        [gps] Cartas de GPS
        [time] Cartas de tiempo
       *[health] Cartas de vida
    }

# en: Take { $needed ->
# en:     [one] **the { $collectible }**
# en:    *[other] **all { $needed } { $collectibles }**
# en: } to win.
aid-goal = Conseguid { $needed ->
        [one] **{ NOUN($collectible, with: "the") }**
       *[other] **{ NOUN($collectible, with: "the-plural") } { $needed } { $collectibles }**
    } para ganar.

# note: In place of a rule that doesn't fit.
# en: See the rulebook.
aid-too-long = Consultad el reglamento.

## A round

# en: **Fill the row** in silence. In turn, play a card face down into any empty slot, then draw up to { $hand }.
brief-fill = **Llenad la fila** en silencio. En tu turno, juega una carta bocabajo en un hueco vacío y roba hasta tener { $hand }.

# en: **Carry it out** card by card, from the left. { $chooser ->
# en:     [player] A card's player makes any choices.
# en:     [unknown] The start player chooses, unless your game says otherwise.
# en:    *[start] The start player makes any choices.
# en: }
brief-carry-out = **Ejecutadla** carta a carta, desde la izquierda. { $chooser ->
        [player] Decide quien jugó la carta.
        [unknown] Decide el jugador inicial, si el juego no dice otra cosa.
       *[start] Decide el jugador inicial.
    }

# en: **Discard the row.** Whoever filled slot 1 starts the next round.
brief-discard = **Descartadla.** Quien llenó el hueco 1 empieza la próxima ronda.

## What players forget

# en: Each **damage** removes the top health card. With none left, you lose.
remind-damage = Cada punto de **daño** retira la primera carta de vida. Si no quedan, perdéis.

# en: Every **handicap** seen so far stays in force.
remind-handicap = Toda **desventaja** ya vista sigue en vigor.

# en: A **repair** puts back the last card lost, and lifts the newest handicap.
remind-repair = **Reparar** devuelve la última carta perdida y anula la desventaja más nueva.

# en: With **no legal play**, the newer card wins: ignore the oldest for that turn.
remind-stuck = **Sin jugada válida**, manda la carta más nueva: ignorad la más antigua ese turno.

# en: Each team fills its own row. Carry them out **by turns**: A1, B1, A2, B2.
remind-rows = Cada equipo llena su fila. Se ejecutan **alternando**: A1, B1, A2, B2.

# en: **Entering the other team's tile** costs each team { $collision_damage } damage.
remind-collision = **Entrar en la loseta del rival** cuesta { $collision_damage } de daño a cada equipo.

# en: **Win** by taking { $team_collectibles ->
# en:     [one] 1 collectible
# en:    *[other] { $team_collectibles } collectibles
# en: }, or when the other team is wrecked.
remind-win = **Ganáis** al conseguir { $team_collectibles ->
        [one] 1 destino
       *[other] { $team_collectibles } destinos
    }, o si el rival se queda sin vida.

# en: **Public:** anyone may use one at any time, and makes its choices. It is then gone for good.
remind-public = **Públicas:** cualquiera puede usar una cuando quiera, y decide por ella. Luego se retira del juego.

# en: **Mixed in:** it acts when revealed, or at once if played face up. The start player chooses.
remind-mixed = **Mezcladas:** actúan al revelarse, o en el acto si se juegan bocarriba. Decide el jugador inicial.

# en: A card in the row is **waiting** until its turn comes.
remind-waiting = Una carta de la fila está **pendiente** hasta que le toca.

# en: Draw one **as each round begins**. Turn it to match the vehicle, taking a diagonal as the heading to its left.
remind-draw = Robad una **al empezar cada ronda**. Orientadla como el vehículo; una diagonal cuenta como el rumbo a su izquierda.

# en: Enter a **good square**: the bonus, once, at the round's end.
remind-good = Entrar en una **casilla buena**: el premio, una vez, al final de la ronda.

# en: Enter a **bad square**: the penalty, in the same way.
remind-bad = Entrar en una **casilla mala**: el castigo, del mismo modo.

# en: Reveal one **as each round begins**. If you can't, you lose.
remind-reveal = Revelad una **al empezar cada ronda**. Si no podéis, perdéis.

# en: Damage that you didn't choose may be **paid with { $time_per_damage }** time cards each.
remind-pay = Cada punto de daño no voluntario se puede **pagar con { $time_per_damage }** { $time_per_damage ->
        [one] carta
       *[other] cartas
    } de tiempo.

# en: To **regain** one, put the oldest discard under the deck.
remind-regain = Para **recuperar** una, poned el descarte más antiguo bajo el mazo.

## Moving

# en: The { $vehicle } moves **one tile at a time**. A blocked step ends the move.
brief-steps = { CAPITAL(NOUN($vehicle, with: "the")) } se mueve **de loseta en loseta**. Un paso bloqueado termina el movimiento.

# en: Pointing **at a corner**, it steps across either side next to that corner.
brief-diagonal = Si apunta **a una esquina**, sale por cualquiera de los dos lados que la forman.

# en: A step is **on the road** if a road joins the two tiles.
brief-roads = Un paso va **por carretera** si una carretera une las dos losetas.

# en: The { $vehicle } **follows the track**, and always points at its way out.
brief-rails = { CAPITAL(NOUN($vehicle, with: "the")) } **sigue la vía** y siempre apunta a su salida.

# en: A turn left or right points it at the **next exit** that way.
brief-turns = Al girar, apunta a la **siguiente salida** por ese lado.

# en: On entering a junction, it points at an **unmarked exit**, or else at one that matches the **{ $gauge }**.
brief-switch = Al entrar en un cruce, apunta a una **salida sin señal** o, si no hay, a una que coincida con **{ NOUN($gauge, with: "the") }**.

# en: To cross a tile, the **{ $gauge }** must be **above its height**.
brief-altitude = Para cruzar una loseta, **{ NOUN($gauge, with: "the") }** debe **superar su altura**.

# en: The map **wraps**: leave by one edge, and come in at the opposite one.
brief-wrap = El mapa es **continuo**: si salís por un borde, entráis por el opuesto.

# en: **Whoever played** a vehicle card makes its choices.
brief-chooser = **Quien jugó** una carta de vehículo toma sus decisiones.

## Gauges. $values is a list of compass points or of signs.

# en: The **{ $gauge }** points { $values }.
gauge-is-compass = **{ CAPITAL(NOUN($gauge, with: "the")) }** apunta al { $values }.

# en: The **{ $gauge }** gauge runs from { $low } to { $high }, and stops at either end.
gauge-is-scale = El indicador de **{ $gauge }** va de { $low } a { $high }, y no pasa de esos topes.

# en: The **{ $gauge }** shows { $low } or { $high }.
gauge-is-switch = **{ CAPITAL(NOUN($gauge, with: "the")) }** muestra { $low } o { $high }.

# en: The **{ $gauge }** shows { $values }.
gauge-is-signs = **{ CAPITAL(NOUN($gauge, with: "the")) }** muestra { $values }.

# en: The **{ $gauge }** gauge runs from { $low } to { $high }, then starts over.
gauge-is-dial = El indicador de **{ $gauge }** va de { $low } a { $high } y vuelve a empezar.

## Visiting. One of the first two, then any of the others, with commas between.

# en: **enter** { NOUN($collectible, with: "a") }
brief-visit-enter = **entrad** en { NOUN($collectible, with: "a") }

# en: **end an instruction** on { NOUN($collectible, with: "a") }
brief-visit-stop = **terminad una instrucción** en { NOUN($collectible, with: "a") }

# en: heading the way **its arrow** points
brief-visit-arrow = con el rumbo de **su flecha**

# en: at **exactly its height**
brief-visit-height = **justo a su altura**

# en: arriving **by road**
brief-visit-road = llegando **por carretera**

## What does damage. $tiles is a list of names.

# en: Running into { NOUN($tiles, with: "a") } tile. You stay put.
brief-harm-blocked = Chocar con una loseta de { $tiles }. No os movéis.

# en: Trying to enter { NOUN($collectible, with: "a") } with the **wrong heading**. You stay put.
brief-harm-heading = Intentar entrar en { NOUN($collectible, with: "a") } con el **rumbo equivocado**. No os movéis.

# en: Trying to enter a tile **too low**. You stay put.
brief-harm-height = Intentar entrar **demasiado bajo** en una loseta. No os movéis.

# en: Track that **ends or doesn't meet**. You stay put.
brief-harm-track = Una vía que **se acaba o no conecta**. No os movéis.

# en: Hitting the **map's edge**. You stay put.
brief-harm-wall = Chocar con el **borde del mapa**. No os movéis.

# en: **Wrapping** round an edge.
brief-harm-wrap = **Cruzar un borde** del mapa.

# en: **Any steps off the road** in a round. Pay at its end.
brief-harm-off-road = Una ronda con **pasos fuera de la carretera**. Se paga al final.

# en: Entering any { $tiles } tile.
brief-harm-tile = Entrar en una loseta de { $tiles }.

# en: Pushing the **{ $gauge }** past either end.
brief-harm-strain = Pasarse de un tope **{ NOUN($gauge, case: "de", with: "the") }**.
