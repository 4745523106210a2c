### The rulebook's played examples, and what its pictures show to those who can't see them.
### A caption is several of these sentences in a row. $who is a player.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Players go by the animals on their markers.

# en: { $animal ->
# en:     [fish] Fish
# en:     [rabbit] Rabbit
# en:     [tortoise] Tortoise
# en:     [owl] Owl
# en:     [butterfly] Butterfly
# en:     [duck] Duck
# en:     [penguin] Penguin
# en:     [ladybug] Ladybug
# en:     [elephant] Elephant
# en:    *[cat] Cat
# en: }
example-player =
    { $animal ->
        [fish] Pez
        [rabbit] Conejo
        [tortoise] Tortuga
        [owl] Búho
        [butterfly] Mariposa
        [duck] Pato
        [penguin] Pingüino
        [ladybug] Mariquita
        [elephant] Elefante
       *[cat] Gato
    }

## How things stand

# en: The { $vehicle } points { $heading }.
example-points = { CAPITAL(NOUN($vehicle, with: "the")) } apunta al { $heading }.

# en: { $kind ->
# en:     [compass] The { $gauge } points { $value }.
# en:     [dial] The { $gauge } shows { $value }.
# en:    *[scale] The { $gauge } is { $value }.
# en: }
example-shows =
    { $kind ->
        [compass] { CAPITAL(NOUN($gauge, with: "the")) } apunta al { $value }.
        [dial] { CAPITAL(NOUN($gauge, with: "the")) } muestra { $value }.
       *[scale] { CAPITAL(NOUN($gauge, with: "the")) } está en { $value }.
    }

# en: Slot { $slot } is odd.
example-slot-odd = El hueco { $slot } es impar.

# en: Slot { $slot } is even.
example-slot-even = El hueco { $slot } es par.

## Who or what decides

# note: The name of the card, tile or rule that acts.
# en: **{ $name }.**
example-name = **{ $name }.**

# en: **{ $name }** applies, as { $condition }.
example-because = Se aplica **{ $name }**, porque { $condition }.

# note: The card would have done something else, or nothing, if this were not so.
# en: **{ $name }.** { CAPITAL($condition) }.
example-what-counts = **{ $name }.** Aquí cuenta que { $condition }.

# en: **{ $name }** is in force.
example-in-force = Está en vigor **{ $name }**.

# en: Then **{ $name }** goes on.
example-again = Luego continúa **{ $name }**.

# en: { $who } chooses.
example-chooses = Decide { $who }.

# en: { $who } chooses the way.
example-chooses-way = { $who } elige el camino.

# en: { $who } chooses an exit.
example-chooses-exit = { $who } elige una salida.

# en: { $who } picks one of the exits that match.
example-chooses-match = { $who } elige una de las salidas que coinciden.

# en: The { $gauge } picks the { $value } exit.
example-switch = { CAPITAL(NOUN($gauge, with: "the")) } indica la salida { $value }.

## What happens. $mover is the vehicle or a figure, and $way one of the first two.

# en: { $count ->
# en:     [one] 1 tile
# en:    *[other] { $count } tiles
# en: } { $heading }
example-way =
    { $count ->
        [one] 1 loseta
       *[other] { $count } losetas
    } al { $heading }

# note: $headings are joined with example-then.
# en: { $count } tiles, { $headings }
example-way-bent = { $count } losetas: al { $headings }

# en: { $others } then { $last }
example-then = { $others }, luego al { $last }

# en: The { $mover } moves { $way }.
example-moves = { CAPITAL(NOUN($mover, with: "the")) } se mueve { $way }.

# en: The { $mover } moves { $way }, and now points { $heading }.
example-moves-and-points = { CAPITAL(NOUN($mover, with: "the")) } se mueve { $way }. Ahora apunta al { $heading }.

# en: The { $mover } jumps to another tile.
example-jumps = { CAPITAL(NOUN($mover, with: "the")) } salta a otra loseta.

# en: The { $mover } is moved to another tile.
example-is-moved = { CAPITAL(NOUN($mover, with: "the")) } pasa a otra loseta.

# en: The { $vehicle } turns to point { $heading }.
example-turns = { CAPITAL(NOUN($vehicle, with: "the")) } gira y apunta al { $heading }.

# en: That is off the road.
example-off-road = Se ha salido de la carretera.

# en: The { $gauge } goes from { $old } to { $new }.
example-gauge = { CAPITAL(NOUN($gauge, with: "the")) } pasa de { $old } a { $new }.

# en: It enters { $tile }: **a visit!**
example-visit = Entra en { NOUN($tile, with: "the") }: **¡visita!**

# en: It stops on { $tile }: **a visit!**
example-visit-stop = Se para en { NOUN($tile, with: "the") }: **¡visita!**

# en: It enters { $tile }, pointing the way of its arrow: **a visit!**
example-visit-arrow = Entra en { NOUN($tile, with: "the") } con el rumbo de su flecha: **¡visita!**

# en: It enters { $tile } at exactly its height, { $height }: **a visit!**
example-visit-height = Entra en { NOUN($tile, with: "the") } justo a su altura, { $height }: **¡visita!**

# en: You take { $tile }.
example-collect = Conseguís { NOUN($tile, with: "the") }.

# en: You take **{ $amount } damage**.
example-damage = Sufrís **{ $amount } de daño**.

# en: The damage is ignored.
example-shielded = El daño se ignora.

# note: A lasting rule at work. $thing is a tile, or a figure.
# en: { $rule ->
# en:     [void] The card does nothing.
# en:     [inverted] The card does the opposite.
# en:     [doubled] The card is carried out twice.
# en:     [immune] The { $thing } tile does **no damage**.
# en:     [no-visits] You **can't take** { $thing }.
# en:     [ignore-figure] The { $thing } has **no effect**.
# en:    *[ignore] The { $thing } tile has **no effect**.
# en: }
example-rule =
    { $rule ->
        [void] La carta no hace nada.
        [inverted] La carta hace lo contrario.
        [doubled] La carta se ejecuta dos veces.
        [immune] La loseta de { $thing } **no hace daño**.
        [no-visits] **No podéis conseguir** { NOUN($thing, with: "the") }.
        [ignore-figure] { CAPITAL(NOUN($thing, with: "the")) } **no tiene efecto**.
       *[ignore] La loseta de { $thing } **no tiene efecto**.
    }

# en: You repair **{ $amount } damage**.
example-repair = Reparáis **{ $amount } de daño**.

# en: The die shows { $number }.
example-die = En el dado sale un { $number }.

# en: Chance decides.
example-chance = Decide el azar.

# en: { NOUN($figure, with: "a") } comes onto the map.
example-figure-enters = { CAPITAL(NOUN($figure, with: "a")) } entra en el mapa.

# en: The { $figure } goes back beside the map.
example-figure-leaves = { CAPITAL(NOUN($figure, with: "the")) } sale del mapa.

# en: The { $figure } is **hit**, and goes back beside the map.
example-figure-hit = { CAPITAL(NOUN($figure, with: "the")) } recibe un **impacto** y sale del mapa.

# en: The { $figure } is **home**, and leaves the map.
example-figure-home = { CAPITAL(NOUN($figure, with: "the")) } llega a su **meta** y sale del mapa.

# en: The { $figure } turns to point { $heading }.
example-figure-turn = { CAPITAL(NOUN($figure, with: "the")) } gira y apunta al { $heading }.

# en: Each { $figure } turns.
example-figures-turn = Cada { $figure } gira.

# en: The { $figure } goes along.
example-towed = { CAPITAL(NOUN($figure, with: "the")) } va detrás.

# en: Nothing goes along.
example-unhitched = Nada va detrás.

# en: The { $vehicle } and the { $figure } meet.
example-meet = { CAPITAL(NOUN($vehicle, with: "the")) } y { NOUN($figure, with: "the") } se encuentran.

# en: { $how ->
# en:     [rotate] The { $tile } tile is rotated.
# en:     [fill] The { $tile } tile fills a gap.
# en:     [remove] The { $tile } tile is removed, and leaves a hole.
# en:    *[replace] The { $tile } tile is replaced from the tile deck.
# en: }
example-tile =
    { $how ->
        [rotate] Se rota la loseta de { $tile }.
        [fill] Una loseta de { $tile } ocupa el sitio vacío.
        [remove] Se retira la loseta de { $tile } y queda un agujero.
       *[replace] La loseta de { $tile } se cambia por una de la reserva.
    }

# note: $tiles is a list of names.
# en: Two tiles change places: { $tiles }.
example-tiles-swap = Se intercambian dos losetas: { $tiles }.

# en: { $count ->
# en:     [one] A new tile is laid: { $tiles }.
# en:    *[other] New tiles are laid: { $tiles }.
# en: }
example-tiles-chart =
    { $count ->
        [one] Se coloca una loseta nueva: { $tiles }.
       *[other] Se colocan losetas nuevas: { $tiles }.
    }

# en: **{ $card }** is turned up.
example-flip = Se revela **{ $card }**.

# en: **{ $card }** is discarded.
example-discard = Se descarta **{ $card }**.

# en: **{ $card }** is delivered.
example-deliver = Se entrega **{ $card }**.

# note: What the reward does follows, in whole sentences.
# en: Reward:
example-reward = Premio:

# en: **{ $card }** is carried out.
example-carried-out = Se ejecuta **{ $card }**.

# en: Its rule will hold next round.
example-next-round = Su regla se aplicará en la próxima ronda.

# en: You may talk.
example-talk = Podéis hablar.

# en: Everyone draws { $count ->
# en:     [one] 1 card
# en:    *[other] { $count } cards
# en: }.
example-draw = Cada uno roba { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }.

# en: { $whose ->
# en:     [all] Everyone draws a new hand.
# en:    *[one] One player draws a new hand.
# en: }
example-redraw =
    { $whose ->
        [all] Todos roban una mano nueva.
       *[one] Un jugador roba una mano nueva.
    }

# en: { $whose ->
# en:     [all] Everyone shows their hand.
# en:    *[one] One player shows their hand.
# en: }
example-show =
    { $whose ->
        [all] Todos enseñan su mano.
       *[one] Un jugador enseña su mano.
    }

# en: { $way ->
# en:     [more] The time deck grows by { $count }.
# en:    *[fewer] The time deck shrinks by { $count }.
# en: }
example-time = El mazo de tiempo { $way ->
        [more] gana
       *[fewer] pierde
    } { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }.

# en: { $way ->
# en:     [more] The row gains a slot.
# en:    *[fewer] The row loses its last slot.
# en: }
example-tokens =
    { $way ->
        [more] La fila gana un hueco.
       *[fewer] La fila pierde su último hueco.
    }

# en: { $how ->
# en:     [cancel] The card in slot { $slot } is cancelled.
# en:     [double] The card in slot { $slot } will act twice.
# en:     [invert] The card in slot { $slot } will do the opposite.
# en:    *[reveal] The card in slot { $slot } is shown.
# en: }
example-mark =
    { $how ->
        [cancel] Se anula la carta del hueco { $slot }.
        [double] La carta del hueco { $slot } actuará dos veces.
        [invert] La carta del hueco { $slot } actuará al revés.
       *[reveal] Se enseña la carta del hueco { $slot }.
    }

# en: The cards in slots { $slot } and { $second } change places.
example-swap = Se intercambian las cartas de los huecos { $slot } y { $second }.

# en: The waiting cards are rearranged.
example-reorder = Las cartas pendientes cambian de orden.

# en: The card in slot { $slot } is replaced.
example-replace = Se cambia la carta del hueco { $slot }.

# en: { $how ->
# en:     [won] **You win.**
# en:     [round] The round ends at once.
# en:    *[lost] **You lose.**
# en: }
example-end =
    { $how ->
        [won] **Ganáis.**
        [round] La ronda termina en el acto.
       *[lost] **Perdéis.**
    }

## A whole round

# en: A whole round
example-round = Una ronda completa

# note: $players is a list.
# en: { $count ->
# en:     [one] { $players } plays on the map from the setup.
# en:    *[other] { $players } play on the map from the setup.
# en: }
example-round-players =
    { $players } { $count ->
        [one] juega
       *[other] juegan
    } en el mapa de la preparación.

# en: { $who } is the start player.
example-round-starts = { $who } es el jugador inicial.

# en: This round is played on another map, with no modules.
example-round-elsewhere = Esta ronda se juega en otro mapa, sin módulos.

# note: $turns is a list: first example-takes, then example-takes-too.
# en: **Filling the row.** { $turns }.
example-filling = **Se llena la fila.** { $turns }.

# en: { $who } takes slot { $slot }
example-takes = { $who } ocupa el hueco { $slot }

# en: { $who } slot { $slot }
example-takes-too = { $who } el { $slot }

# note: Under a card of the row: in which turn it was played. Very short.
# en: { $turn ->
# en:     [1] 1st
# en:     [2] 2nd
# en:     [3] 3rd
# en:    *[other] { $turn }th
# en: }
example-turn = { $turn }.º

# en: The row is discarded. { $who } filled slot 1, and so starts the next round.
example-round-ends = Se descarta la fila. { $who } llenó el hueco 1, así que abre la próxima ronda.

## A visit, and a damage

# en: A visit
example-visiting = Una visita

# en: **Take the tile**, and lay one from the tile deck under the { $vehicle }.
example-take = **Quedaos la loseta** y poned una de la reserva bajo { NOUN($vehicle, with: "the") }.

# en: Taking damage
example-hurt = Sufrir daño

# en: No road joins those tiles, so the round will end with damage.
example-harm-off-road = Ninguna carretera une esas losetas, así que la ronda acabará con daño.

# en: It has wrapped round an edge.
example-harm-wrap = Ha cruzado un borde del mapa.

# en: The { $vehicle } would leave the map.
example-harm-edge = { CAPITAL(NOUN($vehicle, with: "the")) } se saldría del mapa.

# en: The { $tile } tile is in the way.
example-harm-blocked = La loseta de { $tile } corta el paso.

# en: The way is blocked.
example-harm-barred = El paso está cortado.

# en: The { $vehicle } points { $heading }, but the arrow of { $tile } points { $arrow }.
example-harm-heading = { CAPITAL(NOUN($vehicle, with: "the")) } apunta al { $heading }, pero la flecha { NOUN($tile, case: "de", with: "the") } apunta al { $arrow }.

# en: The { $gauge } is { $value }, too low for the { $tile } tile, of height { $height }.
example-harm-height = { CAPITAL(NOUN($gauge, with: "the")) } está en { $value }: no basta para la loseta de { $tile }, de altura { $height }.

# en: The next tile was rotated, so the track ends.
example-harm-track = La siguiente loseta está rotada, así que la vía se acaba.

# en: The { $vehicle } stays where it is.
example-stays = { CAPITAL(NOUN($vehicle, with: "the")) } se queda donde está.

# note: $cards is a list of names.
# en: { $amount ->
# en:     [one] **1 damage.** Remove the top health card, { $cards }, but keep it in view.
# en:    *[other] **{ $amount } damage.** Remove the top { $amount } health cards, { $cards }, but keep them in view.
# en: }
example-remove =
    { $amount ->
        [one] **1 de daño.** Retirad la primera carta de vida, { $cards }, pero dejadla a la vista.
       *[other] **{ $amount } de daño.** Retirad las { $amount } primeras cartas de vida, { $cards }, pero dejadlas a la vista.
    }

# en: **{ $amount } damage.** No health card is left, so **you lose**.
example-wrecked = **{ $amount } de daño.** No quedan cartas de vida, así que **perdéis**.

# note: $text is what the card says.
# en: **{ $card }** now applies too: { $text }
example-handicap = Ahora también se aplica **{ $card }**: { $text }

# en: { $cards } are uncovered. Each applies as well.
example-handicaps = Quedan a la vista { $cards }, que también se aplican.

## Speedup, a collision, a GPS card and a module

# en: { $who } played **{ $card }**. It is turned up, and { $chooser } chooses.
example-speedup = { $who } jugó **{ $card }**. Se revela, y decide { $chooser }.

# en: **Either add** token { $slot }: { $who } fills its slot, and draws.
example-speedup-add = **O bien se añade** la ficha { $slot }: { $who } llena su hueco y roba.

# en: {""}**Or remove** token { $slot }: only { $count ->
# en:     [one] 1 card is
# en:    *[other] { $count } cards are
# en: } carried out.
example-speedup-remove = **O bien se quita** la ficha { $slot }: solo se { $count ->
        [one] ejecuta 1 carta
       *[other] ejecutan { $count } cartas
    }.

# en: A collision
example-collision = Una colisión

# en: **A1: { $card }.** Team A's { $vehicle } leaves the tile that they shared.
example-collision-leaves = **A1: { $card }.** { CAPITAL(NOUN($vehicle, with: "the")) } del equipo A sale de la loseta que compartían.

# en: **B1: { $card }.** Team B's follows, and enters the tile where A's stands.
example-collision-follows = **B1: { $card }.** { GENDER($vehicle) ->
        [f] La de B la sigue y entra en la misma loseta.
       *[m] El de B lo sigue y entra en la misma loseta.
    }

# en: **A collision!** Each team takes { $amount } damage. Both pawns stay there.
example-collision-hurts = **¡Colisión!** Cada equipo sufre { $amount } de daño. Los dos peones se quedan ahí.

# en: A GPS card
example-gps = Una carta de GPS

# en: **{ $card }** is drawn, and laid down pointing { $heading }. That fixes its squares for the round.
example-gps-drawn = Se roba **{ $card }** y se coloca apuntando al { $heading }. Así quedan fijadas sus casillas para esta ronda.

# en: That is a good square.
example-gps-good = Es una casilla buena.

# en: **The round ends.** The bonus applies: { $text }
example-gps-bonus = **Termina la ronda.** Se aplica el premio: { $text }

# en: { $name } in play
example-module = { $name } en juego

# en: Each picture is a moment of its own.
example-module-opening = Cada imagen es un momento distinto.

# en: **A round begins.**
example-round-begins = **Empieza una ronda.**

# en: **Before the first round.**
example-at-setup = **Antes de la primera ronda.**

# en: **A round ends.**
example-round-is-over = **Termina una ronda.**

## Junctions, in close-up

# en: The { $gauge } shows { $value }. Take the **matching exit**.
closeup-sign = { CAPITAL(NOUN($gauge, with: "the")) } muestra { $value }. Tomad la **salida que coincide**.

# en: The { $gauge } shows { $value }. **{ $count ->
# en:     [2] Two
# en:    *[other] Three
# en: } exits match**, so choose.
closeup-choice =
    { CAPITAL(NOUN($gauge, with: "the")) } muestra { $value }. **Coinciden { $count ->
        [2] dos
       *[other] tres
    } salidas**: elegid.

# en: An exit with **no sign** always comes first.
closeup-no-sign = Una salida **sin señal** siempre tiene prioridad.

# en: The { $gauge } shows { $value }. **No exit matches**, so choose.
closeup-no-match = { CAPITAL(NOUN($gauge, with: "the")) } muestra { $value }. **No coincide ninguna salida**: elegid.

## What a picture shows. These are read aloud, and not printed.

# en: The world of { $game }
shown-world = El mundo de { $game }

# note: Read aloud for an icon that only adorns the words beside it.
# en: Emblem
shown-emblem = Emblema

# en: The { $name } card
shown-card = La carta { $name }

# en: The { $name } tile
shown-tile = La loseta de { $name }

# en: { $deck } cards: { $names }
shown-deck = Cartas de { $deck }: { $names }

# en: Good squares: { $good }. Bad squares: { $bad }.
shown-squares = Casillas buenas: { $good }. Casillas malas: { $bad }.

# en: { $square ->
# en:     [ahead] ahead
# en:     [ahead-left] ahead on the left
# en:     [ahead-right] ahead on the right
# en:     [left] on the left
# en:     [right] on the right
# en:     [behind-left] behind on the left
# en:     [behind-right] behind on the right
# en:    *[behind] behind
# en: }
shown-square =
    { $square ->
        [ahead] delante
        [ahead-left] delante a la izquierda
        [ahead-right] delante a la derecha
        [left] a la izquierda
        [right] a la derecha
        [behind-left] detrás a la izquierda
        [behind-right] detrás a la derecha
       *[behind] detrás
    }

# en: none
shown-no-squares = ninguna

# en: The { $vehicle } enters the { $tile } tile.
shown-junction = { CAPITAL(NOUN($vehicle, with: "the")) } entra en la loseta de { $tile }.

# en: The card in slot { $slot }, and the map after it.
shown-slot = La carta del hueco { $slot } y el mapa tras ejecutarla.

# en: The map afterwards.
shown-map = El mapa, después.

# en: The row.
shown-row = La fila.

# en: { $tile }, off the map.
shown-taken = { $tile }, fuera del mapa.

# en: The health deck.
shown-health = El mazo de vida.

# en: Both teams' health decks.
shown-healths = Los mazos de vida de los dos equipos.

# en: { $count ->
# en:     [one] 1 lost card
# en:    *[other] { $count } lost cards
# en: } beside the deck.
shown-lost =
    { $count ->
        [one] 1 carta perdida
       *[other] { $count } cartas perdidas
    } junto al mazo.

# en: The GPS card.
shown-gps = La carta de GPS.

# en: The GPS card, and its squares on the map.
shown-gps-squares = La carta de GPS y sus casillas en el mapa.
