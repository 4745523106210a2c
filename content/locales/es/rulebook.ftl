### The rulebook. Bold is **two stars**, and italic *one*.
### A variable that is named like a number of the rules, such as $hand or $slots, holds that number.
### But $collectibles is the game's word for them, and $needed is how many win.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Chapters

# en: Naivigation: { $game } rulebook
book-title = Naivigation: reglamento de { $game }

# en: The rules of an unofficial edition of Naivigation, a game by Pandaqi (Tiamo Pastoor).
book-description = Las reglas de una edición no oficial de Naivigation, un juego de Pandaqi (Tiamo Pastoor).

# en: Contents
book-contents = Índice

# en: In the box
book-chapter-box = Componentes

# en: Setting up
book-chapter-setup = Preparación

# en: Playing a round
book-chapter-round = Cómo se juega una ronda

# en: Moving, visiting and damage
book-chapter-driving = Movimiento, visitas y daño

# en: Cards and special tiles
book-chapter-cards = Cartas y losetas especiales

# en: Playing in teams
book-chapter-teams = Juego por equipos

# en: Easier and harder
book-chapter-variants = Más fácil y más difícil

# en: Expansion: Action cards
book-chapter-actions = Expansión: cartas de acción

# en: Expansion: GPS cards
book-chapter-gps = Expansión: cartas de GPS

# en: Expansion: Time cards
book-chapter-time = Expansión: cartas de tiempo

# en: Our rulings
book-chapter-rulings = Nuestras aclaraciones

# en: Every card and tile
book-chapter-index = Catálogo de cartas y losetas

# en: Quick reference
book-chapter-reference = Resumen de reglas

# en: In your game
book-in-your-game = En vuestro juego

# note: Beside a number of the rules. $name is a module that changes it.
# en: With { $name }: { $count }
book-with-module = Con { $name }: { $count }

# note: Beside a step of the setup. $name is a module.
# en: Differs with { $name }
book-differs = Cambia con { $name }

# en: In your game: { $count ->
# en:     [one] 1 card
# en:    *[other] { $count } cards
# en: }
book-cards-in-your-game = En vuestro juego: { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }

# en: Example: { $title }
book-example = Ejemplo: { $title }

# note: After words that point to another chapter.
# en: (page { $page })
book-see-page = (página { $page })

# en: The rest of the cards and tiles are in the index
book-the-rest = Las demás cartas y losetas están en el catálogo

## The cover

# en: who all steer one { $vehicle }
book-fact-players = al mando de { NOUN($vehicle, with: "a") }

# en: Visit { $needed ->
# en:     [one] 1 { $collectible }
# en:    *[other] { $needed } { $collectibles }
# en: }
book-fact-goal = Visitad { $needed ->
        [one] 1 { $collectible }
       *[other] { $needed } { $collectibles }
    }

# en: before your health runs out
book-fact-goal-more = antes de quedaros sin vida

# en: No talking
book-fact-silence = Sin hablar

# en: not even a raised eyebrow
book-fact-silence-more = y sin arquear ni una ceja

# en: Naivigation was designed by **Pandaqi (Tiamo Pastoor)**. This edition is unofficial. The shared rules are the designer's; the wording, the art, the rulings and most of the cards are not.
book-credit = Naivigation es un diseño de **Pandaqi (Tiamo Pastoor)**. Esta edición no es oficial. Las reglas comunes son del autor; la redacción, las ilustraciones, las aclaraciones y la mayoría de las cartas, no.

## Setting up

# en: **You win or lose together.** Each round you lay a row of cards face down, in silence, and the { $vehicle } then does exactly what they say. Visit { $needed ->
# en:     [one] the { $collectible }
# en:    *[other] all { $needed } { $collectibles }
# en: } before your health runs out.
book-welcome = **Ganáis o perdéis juntos.** En cada ronda formáis en silencio una fila de cartas bocabajo, y luego { NOUN($vehicle, with: "the") } hace exactamente lo que dicen. Visitad { $needed ->
        [one] { NOUN($collectible, with: "the") }
       *[other] { NOUN($collectible, with: "the-plural") } { $needed } { $collectibles }
    } antes de quedaros sin vida.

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
    { $kind ->
        [tiles] { $count ->
            [one] loseta
           *[other] losetas
        } de mapa
        [vehicle] { $count ->
            [one] carta
           *[other] cartas
        } de vehículo
        [health] { $count ->
            [one] carta
           *[other] cartas
        } de vida
        [aids] { $count ->
            [one] carta
           *[other] cartas
        } de ayuda
        [instruction] { $count ->
            [one] ficha
           *[other] fichas
        } de instrucción
        [start-player] { $count ->
            [one] corona
           *[other] coronas
        }
        [player] { $count ->
            [one] marcador
           *[other] marcadores
        } de jugador
        [pawn] { $count ->
            [one] peón
           *[other] peones
        }
        [track] { $count ->
            [one] indicador
           *[other] indicadores
        }
        [marker] { $count ->
            [one] marcador
           *[other] marcadores
        } de indicador
        [figure] { $count ->
            [one] figura
           *[other] figuras
        }
       *[card] { $count ->
            [one] carta
           *[other] cartas
        } más
    }

# en: Draw pile
book-spread-pile = Mazo de robo

# en: Health deck
book-spread-health = Mazo de vida

# en: Tile deck
book-spread-map = Reserva

# en: The row
book-spread-row = La fila

# en: A hand
book-spread-hand = Una mano

# en: The table before the first turn: the map with the pawn on its starting tile, the decks, the empty row and a hand.
book-spread-alt = La mesa antes del primer turno: el mapa con el peón en la loseta de salida, los mazos, la fila vacía y una mano.

# en: Each expansion has cards of its own. You need none of them to begin.
book-box-more = Cada expansión tiene sus propias cartas. No necesitáis ninguna para empezar.

# en: **Map.** Lay { $tiles } tiles face up, { $rows } by { $columns }, among them the starting tile ({ $start }) and the { $needed } starred { $collectibles }.
book-setup-map = **Mapa.** Colocad { $tiles } losetas bocarriba, en { $rows } por { $columns }, entre ellas la de salida ({ $start }) y { $needed ->
        [one] { NOUN($collectible, with: "the") }
       *[other] { NOUN($collectible, with: "the-plural") } { $needed } { $collectibles }
    } (con estrella).

# en: Copy a setup sheet or this picture, or place them at random, turned any way. The top is north.
book-setup-map-free = Copiad una hoja de preparación o esta imagen, o ponedlas al azar y con cualquier orientación. El norte está arriba.

# en: Copy a setup sheet or this picture, or turn them until roads lead to every { $collectible }. The top is north.
book-setup-map-roads = Copiad una hoja de preparación o esta imagen, o rotadlas hasta que haya carretera a cada { $collectible }. El norte está arriba.

# en: Copy a setup sheet or this picture, or turn them until rails lead to every { $collectible }. The top is north.
book-setup-map-rails = Copiad una hoja de preparación o esta imagen, o rotadlas hasta que haya vía a cada { $collectible }. El norte está arriba.

# note: $names is a list of tiles' names.
# en: Keep { $spares } { $names } tiles aside as the **tile deck**, to fill gaps later.
book-setup-spares = Apartad { $spares ->
        [one] 1 loseta
       *[other] { $spares } losetas
    } de { $names } como **reserva**, para cubrir luego los sitios vacíos.

# en: **Pawn.** Put one pawn on the starting tile, and spin it to point at a random { $at ->
# en:     [corner] side or corner
# en:     [track] side that has track
# en:    *[side] side
# en: }.
book-setup-pawn = **Peón.** Poned un peón en la loseta de salida y hacedlo girar para que apunte al azar a { $at ->
        [corner] un lado o una esquina
        [track] un lado con vía
       *[side] un lado
    }.

# note: $starts is a list of the next two.
# en: { $count ->
# en:     [one] **Gauge.** Lay it out with its marker.
# en:    *[other] **Gauges.** Lay each out with its marker.
# en: } Start { $starts }.
book-setup-gauges =
    { $count ->
        [one] **Indicador.** Colocadlo con su marcador.
       *[other] **Indicadores.** Colocad cada uno con su marcador.
    } Empezad con { $starts }.

# en: the { $gauge } at { $value }
book-gauge-at = { NOUN($gauge, with: "the") } { es-at-value }

# en: the { $gauge } wherever its marker lands when you drop it
book-gauge-random = { NOUN($gauge, with: "the") } al azar (dejad caer su marcador)

# en: Line up N with the top of the map.
book-setup-compass = Alinead la N con la parte de arriba del mapa.

# en: **Draw pile.** Shuffle all the vehicle cards into one pile.
book-setup-pile = **Mazo de robo.** Barajad todas las cartas de vehículo en un solo mazo.

# en: **Draw pile.** Shuffle all the vehicle cards, without { $names }, into one pile.
book-setup-pile-without = **Mazo de robo.** Barajad todas las cartas de vehículo, salvo las de { $names }, en un solo mazo.

# en: Lay it **face up**: seeing what the others draw is your one clue. Everyone draws a hand of { $hand }, then hides it.
book-setup-pile-up = Ponedlo **bocarriba**: ver qué roban los demás es vuestra única pista. Cada uno roba { $hand ->
        [one] 1 carta
       *[other] { $hand } cartas
    } y esconde su mano.

# en: Lay it **face down** (without Discuss, face up). Everyone draws a hand of { $hand }, and hides it.
book-setup-pile-down = Ponedlo **bocabajo** (sin la Charla, bocarriba). Cada uno roba { $hand ->
        [one] 1 carta
       *[other] { $hand } cartas
    } y esconde su mano.

# en: **Health.** Shuffle all the health cards, and stack { $health } **face up**. The top card's **handicap** is a rule that you obey from the first turn.
book-setup-health = **Vida.** Barajad todas las cartas de vida y apilad { $health } **bocarriba**. La **desventaja** de la de arriba es una regla que cumplís desde el primer turno.

# en: **Row.** Lay out instruction tokens 1 to { $slots }: below each is a **slot**. Everyone picks an animal, in the order of their numbers, and takes its markers. Keep one in front of you. Anyone may be the **start player**, and takes the crown.
book-setup-row = **Fila.** Alinead las fichas de instrucción de la 1 a la { $slots }: debajo de cada una hay un **hueco**. Cada uno coge los marcadores de un animal, por orden de número, y deja uno delante de sí. Elegid un **jugador inicial**, que coge la corona.

## A round

# en: **No talking.** You may not communicate about the game in any way: no words, signs or meaningful looks. But do watch what the others draw, and which slots they take.
book-no-talking = **No se habla.** No podéis comunicaros sobre la partida de ninguna forma: ni palabras, ni señas, ni miradas cómplices. Pero fijaos en qué roban los demás y qué huecos ocupan.

# en: **Fill the row.** Take turns clockwise, beginning with the start player. On your turn, put one card from your hand **face down** into **any empty slot**, set one of your markers by it, and draw back up to { $hand ->
# en:     [one] 1 card
# en:    *[other] { $hand } cards
# en: }. Keep going until no slot is empty. Some of you may get more turns than others.
book-fill = **Llenad la fila.** Jugad por turnos en sentido horario, desde el jugador inicial. En tu turno, pon una carta de tu mano **bocabajo** en **cualquier hueco vacío**, deja al lado uno de tus marcadores y roba hasta tener { $hand ->
        [one] 1 carta
       *[other] { $hand } cartas
    }. Seguid hasta que no quede ningún hueco vacío. Puede que unos tengan más turnos que otros.

# en: **Carry it out.** Turn the cards up **one at a time, from left to right**. Each is an **instruction**: do what it says, however much it hurts, before you turn up the next.
book-carry-out = **Ejecutadla.** Revelad las cartas **una a una, de izquierda a derecha**. Cada una es una **instrucción**: haced lo que diga, por mucho que duela, antes de revelar la siguiente.

# en: In this game, **whoever played a card** makes any choice that comes of it, alone and in silence.
book-chooser-player = En este juego, **quien jugó una carta** toma todas las decisiones que surjan de ella, por su cuenta y en silencio.

# en: The **start player** makes any choice that a card or a tile asks for, alone and in silence.
book-chooser-start = El **jugador inicial** toma todas las decisiones que pida una carta o una loseta, por su cuenta y en silencio.

# en: **Tidy up.** Whoever filled **slot 1** is the next start player, and takes the crown. Discard the row, take your markers back, and begin a new round. When the draw pile runs out, shuffle the discards into a new one.
book-tidy = **Recoged.** Quien llenó el **hueco 1** es el nuevo jugador inicial y coge la corona. Descartad la fila, recuperad vuestros marcadores y empezad otra ronda. Cuando se agote el mazo de robo, barajad los descartes para formar otro.

# en: **You win** as soon as you have { $needed ->
# en:     [one] the { $collectible }
# en:    *[other] all { $needed } { $collectibles }
# en: }.
book-win = **Ganáis** en cuanto tengáis { $needed ->
        [one] { NOUN($collectible, with: "the") }
       *[other] { NOUN($collectible, with: "the-plural") } { $needed } { $collectibles }
    }.

# en: **You lose** at once if the health deck is empty.
book-lose = **Perdéis** en cuanto se agote el mazo de vida.

## Moving

# en: { $headings ->
# en:     [8] The pawn's tip shows its **heading**: one of the four sides or four corners of its tile.
# en:    *[other] The pawn's tip shows its **heading**.
# en: }
book-heading =
    { $headings ->
        [8] La punta del peón marca su **rumbo**: uno de los cuatro lados o de las cuatro esquinas de su loseta.
       *[other] La punta del peón marca su **rumbo**.
    }

# en: Forward, left and right are as it sees them.
book-as-it-sees = Delante, izquierda y derecha se entienden desde su punto de vista.

# en: The { $vehicle } moves **one tile at a time**, never diagonally, and a blocked step ends the move.
book-steps = { CAPITAL(NOUN($vehicle, with: "the")) } se mueve **de loseta en loseta**, nunca en diagonal, y un paso bloqueado termina el movimiento.

# en: Pointing **at a corner**, it steps across either side next to that corner, and keeps its heading: pointing north-east, it goes north or east. Choose anew for each step.
book-corner = Si apunta **a una esquina**, sale por cualquiera de los dos lados que la forman y mantiene el rumbo: si apunta al noreste, va al norte o al este. Se elige de nuevo en cada paso.

# en: In the example, { NOUN($vehicle, with: "a") } that points at a corner steps across either side next to that corner.
book-corner-first = En el ejemplo, { NOUN($vehicle, with: "a") } que apunta a una esquina sale por cualquiera de los dos lados que la forman.

# en: The **nearest** { $collectible } is the fewest steps away, not counting ways over an edge. Choose any step that brings you closer to a nearest one. Your heading stays as it is.
book-nearest =
    { CAPITAL(NOUN($collectible, with: "the")) } **más cercan{ NOUN($collectible, with: "ending") }** es { GENDER($collectible) ->
        [f] la
       *[m] el
    } que está a menos pasos, sin cruzar bordes. Elegid cualquier paso que os acerque (si hay empate, a cualquiera de ell{ NOUN($collectible, with: "ending") }s). El rumbo no cambia.

# en: Moving with the { $gauge }, the { $vehicle } goes **the way that the { $gauge } points**, whatever its own heading, and doesn't turn. With the marker on N, it goes north.
book-compass = Al moverse a favor { NOUN($gauge, case: "de", with: "the") }, { NOUN($vehicle, with: "the") } va **hacia donde apunta { NOUN($gauge, with: "the") }**, sea cual sea su rumbo, y no gira. Con el marcador en la N, va al norte.

# en: Some cards move the { $vehicle } that many tiles. The distance is fixed as the move begins.
book-distance = Algunas cartas mueven { NOUN($vehicle, with: "the") } ese número de losetas. Cuenta el valor al empezar el movimiento.

# en: Some cards move the { $vehicle } that many tiles: below 0, backward, without turning. The distance is fixed as the move begins.
book-distance-backward = Algunas cartas mueven { NOUN($vehicle, with: "the") } ese número de losetas; por debajo de 0, hacia atrás y sin girar. Cuenta el valor al empezar el movimiento.

# en: { $count ->
# en:     [one] The marker stays put between rounds.
# en:    *[other] The markers stay put between rounds.
# en: }
book-gauges-keep =
    { $count ->
        [one] El marcador se queda donde está entre rondas.
       *[other] Los marcadores se quedan donde están entre rondas.
    }

# en: The { $vehicle } goes straight on, even at a bend: it turns only when it is told to. A step is **on the road** if a road joins the two tiles. Other steps are allowed, but cost damage at that round's end: the same for one as for many.
book-roads = { CAPITAL(NOUN($vehicle, with: "the")) } sigue recto incluso en las curvas: solo gira cuando se le ordena. Un paso va **por carretera** si una carretera une las dos losetas. Los demás pasos están permitidos, pero causan daño al final de esa ronda: el mismo por uno que por varios.

# en: The { $vehicle } always **points at the exit that it will leave by**. As it enters a tile, turn it to the far end of its track. When it **turns around**, it stays on its tile, as if it had just come in where it was pointing.
book-rails = { CAPITAL(NOUN($vehicle, with: "the")) } siempre **apunta a la salida que va a tomar**. Cuando entre en una loseta, orientadl{ NOUN($vehicle, with: "ending") } hacia el otro extremo de la vía. Al **dar media vuelta** no cambia de loseta: es como si entrara por la salida a la que apuntaba.

# en: As the { $vehicle } **enters a junction**, look at the other exits. Point it at one with **no sign**, or else at one whose **sign matches the { $gauge }**. If several do, choose.
book-switch = Cuando { NOUN($vehicle, with: "the") } **entre en un cruce**, mirad las otras salidas. Orientadl{ NOUN($vehicle, with: "ending") } hacia una **sin señal** o, si no hay, hacia una cuya **señal coincida con { NOUN($gauge, with: "the") }**. Si hay varias, elegid.

# en: If none does, choose any.
book-switch-no-match = Si no coincide ninguna, elegid cualquiera.

# en: Changing the { $gauge } after that doesn't turn it.
book-switch-later = Cambiar { NOUN($gauge, with: "the") } después no altera su rumbo.

# en: As it **enters a junction**, where tracks fork, choose any exit but the one that it came in by.
book-junction = Cuando **entre en un cruce**, donde la vía se bifurca, elegid cualquier salida menos aquella por la que entró.

# en: To enter a tile, your { $gauge } must be **above its height**, the number in its corner (0 if it has none). Only entering counts: sinking over a tile does no harm.
book-altitude = Para entrar en una loseta, { NOUN($gauge, with: "the") } debe **superar su altura**, que es el número de su esquina (0 si no tiene). Solo cuenta al entrar: descender sobre una loseta no causa daño.

# en: A move “at any height” is never too low.
book-any-height = Un movimiento «a cualquier altura» nunca va demasiado bajo.

# en: The map **wraps**: leave by one edge, and you come in at the opposite one{ $damage ->
# en:     [0] {""}
# en:    *[other] , for { $damage } damage. Take it before the tile there acts
# en: }.
book-wrap = El mapa es **continuo**: si salís por un borde, entráis por el opuesto{ $damage ->
        [0] {""}
       *[other] {" "}y sufrís { $damage } de daño, antes de que actúe esa loseta
    }.

## Visiting and damage

# en: Visiting { NOUN($collectible, with: "a") }
book-visiting = Visitar { NOUN($collectible, with: "a") }

# en: Only your heading counts, not the side that you come from.
book-only-heading = Solo cuenta el rumbo, no el lado por el que llegáis.

# en: Only here is it safe to come in that low. Any higher, and you just pass over.
book-only-here = Solo aquí se puede entrar tan bajo sin peligro. Si vais más alto, pasáis de largo.

# en: Passing through doesn't count.
book-not-passing = Pasar de largo no cuenta.

# en: On a visit, **take the tile**, and fill the gap from the tile deck{ $network ->
# en:     [rails] , whichever way round it comes
# en:    *[other] {""}
# en: }.
book-take = Con la visita **conseguís la loseta**: retiradla y poned en su sitio una de la reserva{ $network ->
        [rails] , orientada tal como salga
       *[other] {""}
    }.

# en: The { $vehicle } stays there with its heading, and { $visit ->
# en:     [stop] the row goes on
# en:    *[enter] the rest of its move and the row go on
# en: }.
book-after-visit =
    { CAPITAL(NOUN($vehicle, with: "the")) } se queda ahí con su rumbo; luego { $visit ->
        [stop] sigue la fila
       *[enter] completa su movimiento y sigue la fila
    }.

# en: Damage
book-damage = Daño

# en: For each damage, **remove the top health card**. The next applies at once, and **every handicap seen so far stays in force**. A repair puts one back.
book-lose-health = Por cada punto de daño, **retirad la primera carta de vida**. La siguiente se aplica en el acto, y **todas las desventajas ya vistas siguen en vigor**. Reparar devuelve una carta.

## Cards and special tiles

# en: Special tiles
book-special-tiles = Losetas especiales

# en: A special tile acts each time that you enter it, even in the middle of a move, and then you take the steps that are left. One tile never sets off another, unless it says so. A push from a tile can still bring a visit or damage.
book-special = Una loseta especial actúa cada vez que entráis en ella, incluso a mitad de un movimiento; luego dais los pasos que queden. Una loseta nunca activa otra, salvo que lo diga. Si una loseta os empuja, sí puede haber visita o daño.

# en: Cards that help
book-shared-cards = Cartas que ayudan

# en: You may play with or without each kind.
book-shared = Cada tipo es opcional.

# en: With it in the deck, the draw pile lies face down all game.
book-note-discuss = Si la usáis, el mazo de robo está bocabajo toda la partida.

# en: { $chooser ->
# en:     [player] Its player picks on reveal.
# en:    *[start] The start player picks on reveal.
# en: }
book-note-wildcard =
    { $chooser ->
        [player] Al revelarla, decide quien la jugó.
       *[start] Al revelarla, decide el jugador inicial.
    }

# en: A card left without a token is not carried out, and a new slot is filled at once.
book-note-speedup = Una carta que se queda sin ficha no se ejecuta, y un hueco nuevo se llena en el acto.

# en: In this game
book-in-this-game = En este juego

## Teams

# en: Sit alternately, A and B.
book-teams-seats = Sentaos alternando A y B.

# en: Each team has a pawn, a row of { $slots ->
# en:     [one] 1 slot
# en:    *[other] { $slots } slots
# en: } and a start player. Both pawns begin on the starting tile. You share the map and the draw pile.
book-teams-own = Cada equipo tiene un peón, una fila de { $slots ->
        [one] 1 hueco
       *[other] { $slots } huecos
    } y un jugador inicial. Los dos peones empiezan en la loseta de salida. El mapa y el mazo de robo son comunes.

# note: In these two, $gauge is a list of one or more names.
# en: Each team has its own { $gauge }.
book-teams-gauge-own = Cada equipo lleva su propia cuenta de { $gauge }.

# en: Both teams use the same { $gauge }.
book-teams-gauge-shared = Los dos equipos comparten { $gauge }.

# en: Both face **the same handicaps**. Lay the health cards in one line, with a marker for each team on the first. For each damage, that team's marker moves one card on. Past the last, it is wrecked.
book-teams-health = Los dos sufren **las mismas desventajas**. Poned las cartas de vida en línea, con un marcador de cada equipo en la primera. Por cada punto de daño, el marcador de ese equipo avanza una carta. Si pasa de la última, se queda sin vida.

# en: Each team **fills its own row**, clockwise from its own start player. Both may do so at the same time.
book-teams-fill = Cada equipo **llena su propia fila**, en sentido horario desde su jugador inicial. Pueden hacerlo los dos a la vez.

# en: Carry the cards out **alternately**: A1, B1, A2, B2 and so on.
book-teams-carry-out = Ejecutad las cartas **alternando**: A1, B1, A2, B2, etc.

# en: Entering the other { $vehicle }'s tile is a **collision**: { $collision_damage } damage to each team.
book-teams-collision = Entrar en la loseta { NOUN($vehicle, case: "de", with: "the") } rival es una **colisión**: { $collision_damage } de daño para cada equipo.

# en: A team **wins at once** when it has { $team_collectibles ->
# en:     [one] 1 { $collectible }
# en:    *[other] { $team_collectibles } { $collectibles }
# en: }, or when the other team is wrecked.
book-teams-win = Un equipo **gana en el acto** cuando tiene { $team_collectibles ->
        [one] 1 { $collectible }
       *[other] { $team_collectibles } { $collectibles }
    } o cuando el otro se queda sin vida.

## Easier and harder

# en: Mix these as you like, but add the expansions one at a time.
book-variants = Combinad estas variantes como queráis, pero añadid las expansiones de una en una.

# en: Easier
book-easier = Más fácil

# en: More information, less luck
book-less-luck = Más información, menos azar

# en: Harder
book-harder = Más difícil

# en: **Hidden health.** The health deck lies face down, so you start with no handicap.
book-hidden-health = **Vida oculta.** El mazo de vida está bocabajo, así que empezáis sin desventajas.

# en: **More health.** Use more than { $health } health cards.
book-more-health = **Más vida.** Usad más de { $health } cartas de vida.

# en: **Discuss.** Shuffle these cards in, for a chance to talk now and then.
book-with-discuss = **Charla.** Añadid estas cartas al mazo para poder hablar de vez en cuando.

# en: **Action cards.** Add that expansion
book-with-actions = **Cartas de acción.** Añadid esa expansión

# en: **A reward.** After each { $collectible }, everyone may draw one more card and show their hand, in silence.
book-collect-reward = **Un premio.** Tras cada { $collectible }, cada uno puede robar una carta más y enseñar su mano, en silencio.

# en: **Table talk.** You may talk after each round, but not name your cards.
book-round-talk = **Tertulia.** Podéis hablar tras cada ronda, pero sin nombrar vuestras cartas.

# en: **Less health.** Use fewer than { $health } health cards.
book-less-health = **Menos vida.** Usad menos de { $health } cartas de vida.

# en: **Random start.** Draw the start player by lot each round.
book-random-start = **Inicio al azar.** Echad a suertes el jugador inicial en cada ronda.

# en: **Brief talks.** Discuss may go only into the first or the last slot.
book-discuss-at-ends = **Charlas breves.** La Charla solo puede ir en el primer o el último hueco.

# en: **Holes.** A collected tile is not replaced. The hole can't be entered, and trying costs { $hole_damage } damage.
book-holes = **Agujeros.** Las losetas conseguidas no se reponen. No se puede entrar en el agujero, e intentarlo cuesta { $hole_damage } de daño.

## The expansions

# en: Tricks for when a plan goes wrong. Draw **{ $min_actions } to { $max_actions }** of them at random, and use them in one of two ways.
book-actions = Trucos para cuando un plan se tuerce. Robad **de { $min_actions } a { $max_actions }** al azar y usadlas de una de estas dos formas.

# en: **Public**, the simpler way. They lie face up. Anyone may use one at any time, and it is then gone for good.
book-actions-public = **Públicas**, la forma más sencilla. Se dejan bocarriba. Cualquiera puede usar una en cualquier momento, y luego se retira del juego.

# en: **Mixed**, the harder way. Shuffle them into the draw pile. They go into the row like vehicle cards, and act when they are turned up. Those marked *face up* are played face up, and act at once. The start player makes their choices.
book-actions-mixed = **Mezcladas**, la más difícil. Barajadlas con el mazo de robo. Van a la fila como las cartas de vehículo y actúan al revelarse. Las que dicen *bocarriba* se juegan así y actúan en el acto. Decide el jugador inicial.

# en: A **waiting** instruction is a card in the row whose turn has yet to come. In any expansion, leave out a card whose label asks for another that you aren't using, such as *with GPS*.
book-waiting = Una instrucción **pendiente** es una carta de la fila a la que aún no le ha tocado. En cualquier expansión, dejad fuera las cartas cuya etiqueta pida otra que no estéis usando, como *con GPS*.

# en: Advice that is worth taking. Shuffle the GPS cards into a pile.
book-gps = Consejos que conviene seguir. Barajad las cartas de GPS y formad un mazo.

# en: **Draw one as each round begins.** It shows the { $vehicle } and the squares around it. Lay it down turned the way that the { $vehicle } points.
book-gps-draw = **Robad una al empezar cada ronda.** Muestra { NOUN($vehicle, with: "the") } y las casillas de alrededor. Colocadla orientada hacia donde apunta { NOUN($vehicle, with: "the") }.

# en: Visit any **good** square (green, with a tick), and you get the card's bonus **at the round's end**. Visit any **bad** square (red, with a cross), and you get its penalty then. Passing through is enough.
book-gps-squares = Si visitáis alguna casilla **buena** (verde, con una marca), recibís el premio de la carta **al final de la ronda**. Si visitáis alguna **mala** (roja, con un aspa), recibís entonces su castigo. Basta con pasar por ella.

# en: Some effects apply to the **next round**. Such a card stays face up until that round is over, as a reminder.
book-gps-next = Algunos efectos se aplican en la **próxima ronda**. Dejad esa carta bocarriba, como recordatorio, hasta que termine esa ronda.

# en: For groups that drive too carefully. Make a face-down deck of **{ $time }** random time cards.
book-time = Para grupos demasiado prudentes. Formad un mazo bocabajo con **{ $time }** cartas de tiempo al azar.

# en: **Reveal one as each round begins.** If there is none left to reveal, you lose.
book-time-reveal = **Revelad una al empezar cada ronda.** Si no queda ninguna, perdéis.

# en: The start player handles them and makes their choices, in silence.
book-time-start = El jugador inicial se encarga de ellas y toma las decisiones, en silencio.

# en: You may pay for each damage that you didn't choose with **{ $time_per_damage ->
# en:     [one] 1 time card
# en:    *[other] { $time_per_damage } time cards
# en: }**, in place of a health card.
book-time-pay = Podéis pagar cada punto de daño no voluntario con **{ $time_per_damage ->
        [one] 1 carta
       *[other] { $time_per_damage } cartas
    } de tiempo** en lugar de una carta de vida.

# en: An **offer** may be taken or left. A **rule** holds all round, and any condition in it is checked at the round's end. An **event** must happen, before or after the round as the start player chooses.
book-time-kinds = Una **oferta** se puede aceptar o no. Una **regla** dura toda la ronda y, si tiene una condición, se comprueba al final. Un **evento** es obligatorio, y ocurre antes o después de la ronda, según elija el jugador inicial.

## Our rulings

# en: These are **not the designer's rules**. They are how this edition settles what those leave open, so look here only when a question comes up.
rulings-lead = Estas **no son reglas del autor**. Así resuelve esta edición lo que él deja abierto: consultadlas solo si surge una duda.

# en: Players and health
rulings-health = Jugadores y vida

# en: **The usual game.** { $who } Wildcard and Speedup are in, and everything else is out.
ruling-usual = **La partida normal.** { $who } Se usan el Comodín y el Acelerón, y nada más.

# en: **The last card.** { $health ->
# en:     [one] With 1 health card, the first damage loses.
# en:    *[other] With { $health } health cards, it takes { $health } damage to lose: uncovering the last card is not yet the end.
# en: } With hidden health, each damage turns the removed card face up, and its handicap starts then.
ruling-last-card = **La última carta.** { $health ->
        [one] Con 1 carta de vida, el primer daño os hace perder.
       *[other] Con { $health } cartas de vida, se pierde con { $health } de daño: destapar la última aún no es el fin.
    } Con vida oculta, cada punto de daño pone bocarriba la carta retirada, y su desventaja empieza entonces.

# en: **A new handicap** applies at once, even in mid-row. One that changes how the row is laid out waits for the next round.
ruling-new-handicap = **Una desventaja nueva** se aplica en el acto, incluso a mitad de la fila. Si cambia cómo se forma la fila, rige desde la ronda siguiente.

# en: **A repair** puts the last health card that you lost back on top of the deck, which lifts the newest handicap. Health never rises above where it began.
ruling-repair = **Reparar** devuelve a lo alto del mazo la última carta de vida retirada, lo que anula la desventaja más reciente. Nunca se tiene más vida que al empezar.

# en: **Damage that you chose** is damage named on an offer or a public action that you took. Time cards can't pay for it, and nothing lets you ignore it.
ruling-chosen = **El daño voluntario** es el que figura en una oferta o una acción pública que habéis aceptado. No se puede pagar con cartas de tiempo, y nada permite ignorarlo.

# en: Hands and the row
rulings-row = Las manos y la fila

# en: **An empty pile** of vehicle or GPS cards is rebuilt from its shuffled discards. With no discards either, nobody draws.
ruling-empty-pile = **Un mazo agotado** de vehículo o de GPS se rehace barajando sus descartes. Si tampoco hay descartes, nadie roba.

# en: **The newer card wins** where two disagree. If they leave you no legal play, ignore the oldest for that turn, as few as you need to.
ruling-newer-wins = **Manda la carta más nueva** si dos se contradicen. Si no os dejan ninguna jugada válida, ignorad en ese turno las más antiguas, solo las necesarias.

# en: **With no cards** in hand, you fill the slot from the draw pile. A card played unseen may go wherever any card could.
ruling-no-cards = **Quien no tiene cartas** llena el hueco con el mazo de robo. Una carta jugada sin mirar puede ir donde pueda ir cualquier otra.

# en: **Words on cards.** The “vehicle” is the { $vehicle }, and a “collectible” is { NOUN($collectible, with: "a") }. Rules about cards that move or turn cover every card that can. A Wildcard counts as one only while it is carried out, so it may go into a slot that is barred to them, and still move or turn.
ruling-words = **Términos de las cartas.** El «vehículo» es { NOUN($vehicle, with: "the") }, y un «destino» es { NOUN($collectible, with: "a") }. Son cartas «de movimiento» o «de giro» todas las que pueden mover o girar; un Comodín, solo mientras se ejecuta como una de ellas, así que puede ir en un hueco vedado a estas y aun así mover o girar.

# en: Of two middle slots, the left one is meant.
ruling-middle = Si hay dos huecos centrales, cuenta el izquierdo.

# en: **A lowered hand limit** makes nobody discard. You just draw no more until you are below the limit.
ruling-hand-limit = **Si baja el límite de mano**, nadie descarta. Solo se deja de robar hasta estar por debajo del límite.

# en: You keep a reward's extra card in the same way.
ruling-reward = La carta extra de un premio se conserva del mismo modo.

# en: **Who played where** is public. A moved card keeps its player, and whoever first filled slot 1 starts the next round. If nobody filled it, the start player stays.
ruling-who-played = **Quién jugó dónde** es información pública. Una carta recolocada sigue siendo de quien la jugó, y empieza la próxima ronda quien llenó primero el hueco 1. Si nadie lo llenó, el jugador inicial no cambia.

# en: **Speedup** changes the rightmost token, for the rest of the game. Whoever fills a new slot then draws. If a handicap adds the slot, the start player fills it.
ruling-speedup = **El Acelerón** añade o quita la ficha de más a la derecha, para el resto de la partida. Quien llena un hueco nuevo roba después. Si lo añade una desventaja, lo llena el jugador inicial.

# en: **A new slot** is carried out in its turn, or next if its turn has passed, as when the row runs backward. A removed slot loses its card, so one that is added back is filled anew.
ruling-new-slot = **Un hueco nuevo** se ejecuta cuando le toca o, si ya le tocó, a continuación, como cuando la fila va al revés. Un hueco que se quita pierde su carta: si vuelve a añadirse, se llena de nuevo.

# en: **A card that sets the row's length**, like Short Fuse, sets it as each round begins. A Speedup then changes only that round's row, until that card is gone.
ruling-fixed-row = **Una carta que fija la longitud de la fila**, como Mecha corta, la fija al empezar cada ronda. Mientras siga en vigor, un Acelerón solo cambia la fila de esa ronda.

# en: **A Wildcard** can't stand for an action card, nor for another Wildcard. Carried out twice, it is the same card both times.
ruling-wildcard = **Un Comodín** no puede hacer de carta de acción ni de otro Comodín. Si se ejecuta dos veces, es la misma carta en ambas.

# en: **By lot.** Shake one marker of each player in your hands, and take one without looking. For any other random choice, number the options, and draw from the spare instruction tokens.
ruling-lot = **A suertes.** Agitad entre las manos un marcador de cada jugador y sacad uno sin mirar. Para cualquier otra elección al azar, numerad las opciones y sacad una de las fichas de instrucción sobrantes.

# en: On the map
rulings-map = En el mapa

# en: **Each step** of a move is settled by itself: first the step's own damage, as for an edge, then the tile's effect, then a visit. A blocked step ends the move, and costs only its own damage.
ruling-step = **Cada paso** de un movimiento se resuelve por separado: primero el daño del propio paso, como el de un borde, luego el efecto de la loseta y después la visita. Un paso bloqueado termina el movimiento y solo cuesta su propio daño.

# en: **A move goes on** after a visit or a special tile, from wherever the { $vehicle } is then, for the steps that it had left. Forward is always the way that the pawn points now.
ruling-move-goes-on = **El movimiento continúa** tras una visita o una loseta especial, desde donde esté entonces { NOUN($vehicle, with: "the") } y con los pasos que le quedaban. Delante es siempre hacia donde apunta el peón en ese momento.

# en: **Counting turns.** Every change of heading is one turn, large or small. To keep count, push a card up a little whenever it turns the { $vehicle }.
ruling-turns = **Contar giros.** Cada cambio de rumbo, grande o pequeño, es un giro. Para llevar la cuenta, subid un poco cada carta que haga girar { NOUN($vehicle, case: "a", with: "the") }.

# en: Following the track is not a turn. A turn left or right points the { $vehicle } at the next exit that way.
ruling-turns-on-rails = Seguir la vía no es girar. Un giro a izquierda o derecha orienta { NOUN($vehicle, with: "the") } hacia la siguiente salida por ese lado.

# en: **Where the round began.** If a card will need to know, put the crown on that tile, pointing the way that the { $vehicle } does. Going back there restores only the tile and the heading, and no gauge.
ruling-began = **Dónde empezó la ronda.** Si alguna carta lo requiere, poned la corona en esa loseta, apuntando como { NOUN($vehicle, with: "the") }. Al volver allí solo se recuperan la loseta y el rumbo, no los indicadores.

# en: **No chains.** A tile's effect, or a jump, sets off no other tile, unless it says so.
ruling-no-chains = **Sin cadenas.** Ni el efecto de una loseta ni un salto activan otra loseta, salvo que lo digan.

# en: **To rotate a tile**, turn it any way that you like. It is unoccupied if no pawn is on it.
ruling-rotate = **Para rotar una loseta**, orientadla como queráis. Está libre si no tiene ningún peón encima.

# en: **The tile deck** is made of plain tiles that you can cross from any side, and never has { NOUN($collectible, with: "a") } or a starting tile.
ruling-tile-deck = **La reserva** se forma con losetas normales que se pueden cruzar desde cualquier lado, y nunca incluye { NOUN($collectible, with: "a") } ni una loseta de salida.

# en: **Holes.** If a hole opens under the { $vehicle }, it may still leave. If no way is left to { NOUN($collectible, with: "a") } that you need, you lose.
ruling-holes = **Agujeros.** Si se abre un agujero bajo { NOUN($vehicle, with: "the") }, aún puede salir. Si no queda ningún camino hasta { NOUN($collectible, with: "a") } que necesitéis, perdéis.

# en: Teams
rulings-teams = Equipos

# en: **Teams share** the draw pile and the public actions, so if either must hide the pile, it is face down for both. Each has its own health, time deck and GPS card. The longer row finishes alone.
ruling-teams-share = **Los equipos comparten** el mazo de robo y las acciones públicas: si uno debe ocultar el mazo, está bocabajo para los dos. Cada uno tiene su vida, su mazo de tiempo y su carta de GPS. La fila más larga termina sola.

# en: **Only entering** collides, so pawns may share a tile. If both teams lose at once, the one with more { $collectibles } wins, and equal numbers draw.
ruling-teams-collide = **Solo hay colisión al entrar**, así que los peones pueden compartir loseta. Si los dos equipos pierden a la vez, gana el que tenga más { $collectibles }; si tienen { NOUN($collectible, with: "the-plural") } mism{ NOUN($collectible, with: "ending") }s, empatan.

# en: Expansions
rulings-expansions = Expansiones

# en: **An action** acts at most once a round. One that was played face up keeps its slot, but doesn't act again. Whoever uses a public one, at any time, makes its choices.
ruling-action = **Una acción** actúa como mucho una vez por ronda. La que se jugó bocarriba conserva su hueco, pero no vuelve a actuar. Quien usa una pública, en cualquier momento, toma sus decisiones.

# en: **The opposite** of a card takes each step the other way, swaps left and right, and swaps more and less on a gauge. Anything else on it, such as a Speedup's slot, stays as it is.
ruling-opposite = **Una carta al revés** da cada paso en sentido contrario e invierte izquierda y derecha, y más y menos en los indicadores. Todo lo demás, como el hueco de un Acelerón, queda igual.

# en: **GPS squares** are fixed by the { $vehicle }'s tile and heading as the round begins. Bonus and penalty can both apply, once each and in that order, at the round's end.
ruling-gps = **Las casillas del GPS** quedan fijadas por la loseta y el rumbo { NOUN($vehicle, case: "de", with: "the") } al empezar la ronda. Pueden aplicarse el premio y el castigo, una vez cada uno y en ese orden, al final de la ronda.

# en: A diagonal counts as the straight heading to its left.
ruling-gps-diagonal = Una diagonal cuenta como el rumbo recto que queda a su izquierda.

# en: A square off the map { $edge ->
# en:     [wrap] wraps, as the map does
# en:    *[wall] can't be visited
# en: }.
ruling-gps-edge = Una casilla que cae fuera del mapa { $edge ->
        [wrap] pasa al lado opuesto, pues el mapa es continuo
       *[wall] no se puede visitar
    }.

# en: **Time** is revealed before GPS, and { $time } cards give { $time } full rounds. Pay for each damage in full or not at all. The cards that you pay with have no effect. To regain a time card, put the oldest discard under the deck.
ruling-time = **El tiempo** se revela antes que el GPS, y { $time } cartas dan { $time } rondas completas. Cada punto de daño se paga entero o no se paga. Las cartas con las que pagáis no tienen efecto. Para recuperar una carta de tiempo, poned el descarte más antiguo bajo el mazo.

# en: **A round ends** in this order: { $network ->
# en:     [roads] damage for leaving the road, GPS
# en:    *[other] GPS
# en: }, then time rules and handicaps that look at the round (oldest first), then modules' rules and their cards, then an event that was put off. Only then does the crown move.
ruling-round-end = **La ronda termina** en este orden: { $network ->
        [roads] daño por salir de la carretera, GPS
       *[other] GPS
    }, reglas de tiempo y desventajas que examinan la ronda (primero las más antiguas), reglas y cartas de los módulos y, por último, el evento aplazado. Solo entonces cambia de manos la corona.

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
        [tiles] Losetas de mapa
        [vehicle] Cartas de vehículo
        [health] Cartas de vida
        [action] Cartas de acción
        [gps] Cartas de GPS
        [time] Cartas de tiempo
       *[other] Cartas de { $name }
    }

# en: Logbook
book-log = Diario de a bordo

# en: Date
book-log-date = Fecha

# en: Crew
book-log-crew = Tripulación

# en: Variants
book-log-variants = Variantes

# en: { $collectibles }
book-log-taken = { $collectibles }

# en: Rounds
book-log-rounds = Rondas

# en: **Win:** visit { $needed ->
# en:     [one] 1 { $collectible }
# en:    *[other] { $needed } { $collectibles }
# en: }.
book-brief-win = **Ganáis** al visitar { $needed ->
        [one] 1 { $collectible }
       *[other] { $needed } { $collectibles }
    }.

# en: **Win:** visit { $needed ->
# en:     [one] 1 { $collectible }
# en:    *[other] { $needed } { $collectibles }
# en: } ({ $team_collectibles } in teams).
book-brief-win-teams = **Ganáis** al visitar { $needed ->
        [one] 1 { $collectible }
       *[other] { $needed } { $collectibles }
    } ({ $team_collectibles } por equipos).

# en: **Lose:** run out of health.
book-brief-lose = **Perdéis** al quedaros sin vida.

# en: **Setup:** a map of { $rows } by { $columns }, a face-up health deck of { $health }, a row of { $slots } and a hand of { $hand }.
book-brief-setup = **Preparación:** mapa de { $rows } por { $columns }, { $health } cartas de vida bocarriba, fila de { $slots } y mano de { $hand }.

# en: A round
book-brief-round = La ronda

# en: With expansions
book-brief-expansions = Con expansiones

# en: With modules
book-brief-modules = Con módulos

# note: A list of modules follows, with their pages.
# en: See each one's player aid, or its chapter:
book-brief-module-rules = Ved su carta de ayuda o su capítulo:

# en: **Before the round:** reveal a time card (if you can't, you lose), then a GPS card. **After it:** GPS bonus and penalty, then any conditions.
book-brief-before = **Antes de la ronda:** revelad una carta de tiempo (si no podéis, perdéis) y una de GPS. **Después:** premio y castigo del GPS, y luego las condiciones.

# en: { $time_per_damage ->
# en:     [one] 1 time card
# en:    *[other] { $time_per_damage } time cards
# en: } can pay for 1 damage.
book-brief-pay = Con { $time_per_damage ->
        [one] 1 carta
       *[other] { $time_per_damage } cartas
    } de tiempo se puede pagar 1 de daño.

# en: Moving and visiting
book-brief-moving = Movimiento y visitas

# en: To visit: { $rule }
book-brief-visit = Para visitar: { $rule }

# en: Remove the top health card. Every handicap seen so far stays in force.
book-brief-damage = Retirad la primera carta de vida. Todas las desventajas ya vistas siguen en vigor.

## The signs in the cards' pictures. Each meaning stands beside its sign, and must be short.

# en: Signs on the cards
signs-title = Símbolos de las cartas

# en: A card's picture only sums up its words. If in doubt, go by the words.
signs-lead = El dibujo de una carta solo resume su texto. En caso de duda, manda el texto.

# en: Start (pale) and end (solid)
sign-ghost = Inicio (claro) y final (oscuro)

# en: A card that moves
sign-moving = Carta de movimiento

# en: A card that turns
sign-turning = Carta de giro

# en: The start player
sign-crown = El jugador inicial

# en: { NOUN($collectible, with: "a") }
sign-coin = { NOUN($collectible, with: "a") }

# en: Take damage
sign-damage = Sufrir daño

# en: Repair damage
sign-repair = Reparar daño

# en: Discard time cards
sign-time = Descartar cartas de tiempo

# en: Ignore damage
sign-shield = Ignorar daño

# en: A condition, and its result
sign-signpost = Una condición y su resultado

# en: The price of what it points at
sign-price = El precio de lo que señala

# en: After the round
sign-round-end = Tras la ronda

# en: In the next round
sign-next-round = En la próxima ronda

# en: Not allowed
sign-ban = Prohibido

# en: At most 2 (≥ is at least)
sign-bounds = Como máximo 2 (≥ es al menos)

# en: By chance
sign-die = Al azar

# en: Open for all to see
sign-seen = A la vista de todos

# en: Hidden
sign-unseen = Oculto

# en: Discard, and draw anew
sign-redraw = Descartar y robar de nuevo

# en: You must play this
sign-must = Hay que jugarla

# en: Don't draw yet
sign-no-draw = No robar todavía

# en: Carry it out now
sign-carry-out = Ejecutar ahora

# en: Not carried out
sign-cancel = No se ejecuta

# en: Does the opposite
sign-opposite = Actúa al revés
