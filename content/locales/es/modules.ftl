### Modules, and a game's own figures, decks and standing rules.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Rules, as the player aid and the rulebook list them

# en: More Rules
module-aid-own = Más reglas

# note: $text is one or more sentences.
# en: **{ $name }.** { $text }
module-named = **{ $name }.** { $text }

# note: As the $figure of the next messages, where all of a module's move alike.
# en: each of these figures
module-figure-each = cada una de estas figuras

# note: $figure has its article. $network is roads, rails or none, and $blocked is yes if the game has blocked tiles.
# en: { CAPITAL($figure) } ignores { $network ->
# en:     [roads] roads and
# en:     [rails] the track and
# en:    *[none] { "" }
# en: } what tiles do, but stops at { $blocked ->
# en:     [yes] blocked tiles, holes
# en:    *[no] holes
# en: } and the edge.
module-figure-freely = { CAPITAL($figure) } ignora { $network ->
        [roads] las carreteras y
        [rails] las vías y
       *[none] {""}
    } los efectos de las losetas, pero se para ante { $blocked ->
        [yes] las losetas bloqueadas, los agujeros
       *[no] los agujeros
    } y el borde.

# en: { CAPITAL($figure) } flies over everything but holes and the edge.
module-figure-flying = { CAPITAL($figure) } lo sobrevuela todo, salvo los agujeros y el borde.

# note: $chooser is start-player or player.
# en: { $chooser ->
# en:     [player] Given two ways to go, whoever played the card chooses, or else the start player.
# en:    *[start-player] Given two ways to go, the start player chooses, unless a card says otherwise.
# en: }
module-figure-choice =
    { $chooser ->
        [player] Si tiene dos caminos, decide quien jugó la carta o, si no, el jugador inicial.
       *[start-player] Si tiene dos caminos, decide el jugador inicial, salvo que una carta diga otra cosa.
    }

# en: { CAPITAL($figure) } moves as the { $vehicle } does. Tiles act on it, and its crashes are your damage.
module-figure-driving = { CAPITAL($figure) } se mueve como { NOUN($vehicle, with: "the") }. Las losetas le afectan, y el daño de sus choques lo sufrís vosotros.

# en: It never shares a tile with the { $vehicle }, or with a figure like it. Whichever would run into the other stops short, for **{ $amount } damage**.
module-figure-blocks = Nunca comparte loseta con { NOUN($vehicle, with: "the") } ni con otra figura así. Quien vaya a chocar se para antes, y eso cuesta **{ $amount } de daño**.

# note: $tile has its article.
# en: Take it off the map as it enters its home, **{ $tile }**.
module-figure-home = Sale del mapa al entrar en su meta, **{ $tile }**.

# en: **The map grows** to at most { $rows } by { $columns } tiles, with the starting tile in the middle. Beyond that is the edge. Trying to enter an empty place costs { $damage } damage.
module-growth = **El mapa crece** hasta un máximo de { $rows } por { $columns } losetas, con la de salida en el centro. Más allá está el borde. Intentar entrar en un sitio vacío cuesta { $damage } de daño.

# en: Pushing it past either end costs **{ $amount } damage**.
module-strain = Pasarse de un tope cuesta **{ $amount } de daño**.

# en: Teams share it.
module-shared = Los equipos comparten este indicador.

# note: $cards is cards-one-gauge, and $names is a list of cards.
# en: A rule about { $cards } also covers { $names }.
module-gauge-cards = Toda regla sobre las { $cards } vale también para { $names }.

# en: A card that is turned up **stays in force** until it is discarded.
module-deck = Una carta revelada **sigue en vigor** hasta que se descarta.

# en: A card that is turned up is **in force until it is delivered**. Then take its reward, and keep it face down.
module-deck-cargo = Una carta revelada está **en vigor hasta que se entrega**. Entonces cobrad su premio y guardadla bocabajo.

# en: If the { $collectible } that it names is not on the map, any other will do.
module-deck-bound = Si { NOUN($collectible, with: "the") } que nombra no está en el mapa, vale cualquier otr{ NOUN($collectible, with: "ending") }.

# en: You **stop** on a tile when an instruction ends there.
module-deck-stop = **Paráis** en una loseta cuando una instrucción termina en ella.

# en: { $count ->
# en:     [one] A card that is turned up is **in force until the next** one is.
# en:    *[other] The last **{ $count }** cards that were turned up are **in force**. Discard older ones.
# en: }
module-deck-keep =
    { $count ->
        [one] Una carta revelada está **en vigor hasta que se revela otra**.
       *[other] Están **en vigor** las **{ $count }** últimas cartas reveladas. Descartad las anteriores.
    }

# en: If the deck runs out, shuffle its discards.
module-deck-reshuffle = Si el mazo se agota, barajad sus descartes.

# en: If the deck runs out, no more are turned up.
module-deck-runs-out = Si el mazo se agota, no se revelan más.

## A number of the rules that a module changes. $count is the new one, and $usual the game's.

# en: The map has **{ $count } rows**, not { $usual }.
module-rule-rows = El mapa tiene **{ $count ->
        [one] 1 fila
       *[other] { $count } filas
    }** en vez de { $usual }.

# en: The map has **{ $count } columns**, not { $usual }.
module-rule-columns = El mapa tiene **{ $count ->
        [one] 1 columna
       *[other] { $count } columnas
    }** en vez de { $usual }.

# en: Lay and take **{ $count } { $count ->
# en:     [one] { $collectible }
# en:    *[other] { $collectibles }
# en: }**, not { $usual }.
module-rule-collectibles = Hay que colocar y conseguir **{ $count } { $count ->
        [one] { $collectible }
       *[other] { $collectibles }
    }** en vez de { $usual }.

# en: A team needs **{ $count } { $count ->
# en:     [one] { $collectible }
# en:    *[other] { $collectibles }
# en: }**, not { $usual }.
module-rule-team-collectibles = Cada equipo necesita **{ $count } { $count ->
        [one] { $collectible }
       *[other] { $collectibles }
    }** en vez de { $usual }.

# en: The tile deck has **{ $count } { $count ->
# en:     [one] tile
# en:    *[other] tiles
# en: }**, not { $usual }.
module-rule-spares = La reserva tiene **{ $count ->
        [one] 1 loseta
       *[other] { $count } losetas
    }** en vez de { $usual }.

# en: A hand is **{ $count } { $count ->
# en:     [one] card
# en:    *[other] cards
# en: }**, not { $usual }.
module-rule-hand = La mano es de **{ $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }** en vez de { $usual }.

# en: The row starts at length **{ $count }**, not { $usual }.
module-rule-slots = La fila empieza con **{ $count ->
        [one] 1 hueco
       *[other] { $count } huecos
    }** en vez de { $usual }.

# en: The shortest row is **{ $count }**, not { $usual }.
module-rule-min-slots = La fila más corta es de **{ $count ->
        [one] 1 hueco
       *[other] { $count } huecos
    }** en vez de { $usual }.

# en: The longest row is **{ $count }**, not { $usual }.
module-rule-max-slots = La fila más larga es de **{ $count ->
        [one] 1 hueco
       *[other] { $count } huecos
    }** en vez de { $usual }.

# en: You start with **{ $count } health**, not { $usual }.
module-rule-health = Empezáis con **{ $count } de vida** en vez de { $usual }.

# en: A collision costs **{ $count } damage**, not { $usual }.
module-rule-collision-damage = Una colisión cuesta **{ $count } de daño** en vez de { $usual }.

# en: Trying to enter a hole costs **{ $count } damage**, not { $usual }.
module-rule-hole-damage = Intentar entrar en un agujero cuesta **{ $count } de daño** en vez de { $usual }.

# en: The fewest players are **{ $count }**, not { $usual }.
module-rule-min-players = El mínimo de jugadores es **{ $count }** en vez de { $usual }.

# en: The most players are **{ $count }**, not { $usual }.
module-rule-max-players = El máximo de jugadores es **{ $count }** en vez de { $usual }.

# en: Teams need **{ $count } players**, not { $usual }.
module-rule-min-team-players = Para jugar por equipos hacen falta **{ $count } jugadores** en vez de { $usual }.

# en: The size of the time deck is **{ $count }**, not { $usual }.
module-rule-time = El mazo de tiempo tiene **{ $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }** en vez de { $usual }.

# en: The price of 1 damage in time cards is **{ $count }**, not { $usual }.
module-rule-time-per-damage = Pagar 1 de daño cuesta **{ $count ->
        [one] 1 carta
       *[other] { $count } cartas
    } de tiempo** en vez de { $usual }.

## Setting up. $cards is a list of module-copies.

# en: { $count } × **{ $name }**
module-copies = { $count } × **{ $name }**

# note: In place of a long list. $name is a module's.
# en: the { $count } new cards from **{ $name }**
module-many = las { $count } cartas nuevas de **{ $name }**

# en: Leave out { $cards }.
module-leave-out = Dejad fuera { $cards }.

# en: Use only { $cards }, and leave out the other copies.
module-keep-only = Usad solo { $cards }, y dejad fuera las demás copias.

# en: Use { $cards } in place of the game's own of that name.
module-replace = Usad { $cards } en lugar de las del juego que se llaman igual.

# en: Add { $cards } to the vehicle cards.
module-add-vehicle = Añadid { $cards } a las cartas de vehículo.

# en: Add { $cards } to the health cards.
module-add-health = Añadid { $cards } a las cartas de vida.

# en: Add { $cards } to the action cards, if you use those.
module-add-action = Añadid { $cards } a las cartas de acción, si las usáis.

# en: Add { $cards } to the GPS cards, if you use those.
module-add-gps = Añadid { $cards } a las cartas de GPS, si las usáis.

# en: Add { $cards } to the time cards, if you use those.
module-add-time = Añadid { $cards } a las cartas de tiempo, si las usáis.

# en: Add { $cards } to the tiles that the map is drawn from.
module-add-tiles = Añadid { $cards } a las losetas con las que se forma el mapa.

# en: Add { $cards } to the { $deck } cards.
module-add = Añadid { $cards } a las cartas de { $deck }.

# en: Lay { $cards } on the map, in place of plain tiles.
module-lay = Colocad { $cards } en el mapa, en lugar de losetas normales.

# note: $names is a list of tiles' names.
# en: Lay only the starting tile, and around it **8 { $names } tiles**. Leave room for the map to grow.
module-coast = Colocad solo la loseta de salida y, a su alrededor, **8 losetas de { $names }**. Dejad sitio para que el mapa crezca.

# en: Turn the other tiles face down. Make { $stacks ->
# en:     [one] 1 stack of
# en:    *[other] { $stacks } stacks, each of
# en: } **1 { $collectible } and { $count } random { $count ->
# en:     [one] tile
# en:    *[other] tiles
# en: }**.
module-chart-stacks = Poned las demás losetas bocabajo. Haced { $stacks ->
        [one] 1 montón con
       *[other] { $stacks } montones, cada uno con
    } **1 { $collectible } y { $count } { $count ->
        [one] loseta
       *[other] losetas
    } al azar**.

# en: These must be among them: { $cards }.
module-chart-required = Entre ellas deben estar: { $cards }.

# en: If you use other modules, their tiles must be among the random ones.
module-chart-others = Si usáis otros módulos, sus losetas deben estar entre las elegidas al azar.

# en: Shuffle each stack, and put them all on top of the tiles that are left. This is the **chart pile**.
module-chart-pile = Barajad cada montón y ponedlos todos sobre las losetas que sobren. Esa es la **pila de exploración**.

# en: Lay out the **{ $gauge }** track, with its marker on { $value }.
module-gauge = Colocad el indicador de **{ $gauge }**, con su marcador { es-at-value }.

# en: Lay out the **{ $gauge }** track, and place its marker at random.
module-gauge-random = Colocad el indicador de **{ $gauge }**, con su marcador al azar.

# en: Shuffle the **{ $deck }** cards into a face-down deck of their own.
module-shuffle = Barajad las cartas de **{ $deck }** y formad un mazo aparte, bocabajo.

# en: Fetch a **six-sided die**.
module-die = Buscad un **dado de seis caras**.

# note: $figures is a module-copies, or a name, and $count how many they are.
# en: Put { $figures } as far from the starting tile as can be.
module-start-far = Poned { $figures } lo más lejos posible de la loseta de salida.

# en: Put { $figures } on the map at random, away from the starting tile.
module-start-random = Poned { $figures } al azar en el mapa, lejos de la loseta de salida.

# en: Put { $figures } at random on the map's edge, away from the starting tile.
module-start-edge = Poned { $figures } al azar en el borde del mapa, lejos de la loseta de salida.

# en: Put { $figures } on the starting tile.
module-start-start = Poned { $figures } en la loseta de salida.

# en: { $count ->
# en:     [one] Put { $figures } on a random { $collectible }.
# en:    *[other] Put { $figures } on random { $collectibles }, one to a tile.
# en: }
module-start-collectible =
    { $count ->
        [one] Poned { $figures } en { NOUN($collectible, with: "a") } al azar.
       *[other] Poned { $figures } en { $collectibles } al azar, una figura por loseta.
    }

# en: { $count ->
# en:     [one] Put { $figures } on { NOUN($tile, with: "a") } tile.
# en:    *[other] Put { $figures } on { $tile } tiles, one to a tile.
# en: }
module-start-tile =
    { $count ->
        [one] Poned { $figures } en una loseta de { $tile }.
       *[other] Poned { $figures } en losetas de { $tile }, una figura en cada una.
    }

# en: Put one **{ $figure }** on the { $tile } tile, and keep the others beside the map.
module-start-one = Poned **{ NOUN($figure, with: "a") }** en la loseta de { $tile } y dejad { NOUN($figure, with: "the-plural") } demás junto al mapa.

# note: $places is a list of module-start-on.
# en: Put { $places }.
module-start-own = Poned { $places }.

# en: { $figures } on the { $tile } tile
module-start-on = { $figures } en la loseta de { $tile }

# en: Keep { $figures } beside the map.
module-start-box = Dejad { $figures } junto al mapa.

# en: the **{ $name }**
module-the-figure = **{ NOUN($name, with: "the") }**

# en: { $count ->
# en:     [one] Point it at a random exit that leads to a tile.
# en:    *[other] Point each at a random exit that leads to a tile.
# en: }
module-start-exit = Orientad { $count ->
        [one] la
       *[other] cada
    } figura al azar hacia una salida que lleve a una loseta.

# en: { $count ->
# en:     [one] Point it at a random side.
# en:    *[other] Point each at a random side.
# en: }
module-start-heading = Orientad { $count ->
        [one] la
       *[other] cada
    } figura hacia un lado al azar.

## What the words of a module's rules mean. The rulebook's rulings have some of them too.

# en: A figure and the { $vehicle } **meet** when either comes onto the other's tile. That alone doesn't stop a move, and it comes before taking { NOUN($collectible, with: "a") } there.
module-meet = Una figura y { NOUN($vehicle, with: "the") } **se encuentran** cuando coinciden en una loseta, se mueva quien se mueva. Eso, por sí solo, no detiene un movimiento, y ocurre antes de conseguir allí { NOUN($collectible, with: "a") }.

# en: **Next to** means sharing a side. Distances are counted in steps across sides: never diagonally, nor over the map's edge.
ruling-next-to = **Junto a** o **adyacente** significa con un lado en común. Las distancias se cuentan en pasos por los lados: nunca en diagonal ni cruzando el borde del mapa.

# en: **Ending the round** stops a move at once, with steps left or not, and no waiting instruction is carried out. Finish the card and any visit, then close the round as usual.
ruling-end-round = **Terminar la ronda** detiene un movimiento en el acto, aunque le queden pasos, y las instrucciones pendientes no se ejecutan. Acabad la carta y la visita, si la hay, y cerrad la ronda como siempre.

# en: **Jumping to** a tile doesn't set it off. It is a visit only if you are told to jump to { NOUN($collectible, with: "a") }.
ruling-jump = **Saltar a** una loseta no la activa. Solo es una visita si se os manda saltar a { NOUN($collectible, with: "a") }.

# en: **Who chooses** is settled as a card is turned up, even if a handicap comes or goes during that card.
ruling-chooser = **Quién decide** se fija al revelar la carta, aunque durante ella entre o salga una desventaja.

# en: **Names of cards.** A Wildcard is the card that it stands for only while it is carried out. Where a rule looks at the cards in the row, it is just a Wildcard, and a skipped card counts too.
ruling-names = **Nombres de las cartas.** Un Comodín solo es la carta a la que sustituye mientras se ejecuta. Si una regla mira las cartas de la fila, no es más que un Comodín, y también cuenta la carta de un hueco que no se ejecuta.

# en: To pick **at random**, number the options, and draw an instruction token unseen. For a tile, draw its row and its column.
module-random = Para elegir **al azar**, numerad las opciones y sacad una ficha de instrucción sin mirar. Para una loseta, sortead su línea y su columna.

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
    {""}**Tras una ronda**, resolved por este orden: { $network ->
        [roads] el daño por salir de la carretera, el GPS
       *[other] el GPS
    }, las reglas de tiempo, las desventajas, { $count ->
        [0] {""}
        [one] las reglas de { $names } (de arriba abajo),{" "}
       *[other] las reglas de { $names } (módulo a módulo, de arriba abajo),{" "}
    }y luego las demás cartas en vigor, empezando por la más antigua.

## The rulebook

# en: Module: { $name }
module-chapter = Módulo: { $name }

# en: More rules of { $name }
module-chapter-own = Más reglas de { $name }

# en: Setting up
module-setup = Preparación

# en: Rules
module-rules = Reglas

# en: Cards and tiles
module-pieces = Cartas y losetas

# en: The rest are in the index.
module-more = Las demás están en el catálogo.

# en: Play it with { $names }.
module-needs = Se juega con { $names }.

# en: It can't be played with { $name }.
module-not-with = No se puede jugar con { $name }.

# en: It can't be played with { $name }: { $reason }.
module-not-with-because = No se puede jugar con { $name }: { $reason }.

# en: Teams share its figures, but follow its rules separately: first team A, then B.
module-teams = Los equipos comparten sus figuras, pero aplican sus reglas por separado: primero el A y luego el B.

# en: It goes well with { $names }.
module-good-with = Combina bien con { $names }.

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
        [actions] cartas de acción
        [actions-public] cartas de acción públicas
        [actions-mixed] cartas de acción mezcladas
        [gps] cartas de GPS
        [time] cartas de tiempo
        [teams] equipos
        [holes] agujeros
        [discuss] cartas de Charla
        [wildcard] Comodines
        [speedup] cartas de Acelerón
       *[other] la variante «{ $option }»
    }

# en: Modules have their own pieces and chapters. Try them in this order, then mix them
module-offers = Módulos, con piezas y capítulo propios: probadlos en este orden y luego combinadlos
