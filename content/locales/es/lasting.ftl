### Rules that last. Each may stand alone, or follow "next round," or "as long as …,".
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Hands

# en: your **hand limit** is { $cards }
hand-limit = vuestro **límite de mano** es { $cards }

# en: your **hand limit** is **{ $cards } less**
hand-less = vuestro **límite de mano baja en { $cards }**

# en: your **hand limit** is **{ $cards } more**
hand-more = vuestro **límite de mano sube en { $cards }**

# en: **don't refill hands** until the round is over
late-draw = **no repongáis la mano** hasta que acabe la ronda

# en: the draw pile lies **face down**
hidden-pile = el mazo de robo está **bocabajo**

# en: play with your **hands face up**
open-hands = jugad con la **mano a la vista**

## Filling the row

# en: cards go **face up** into { $slots }
face-up = en { $slots } se juega **bocarriba**

# en: **every card** goes into the row **face up**
face-up-all = **todas las cartas** se juegan **bocarriba** en la fila

# en: fill the slots from **left to right**
fill-left-to-right = llenad los huecos de **izquierda a derecha**

# en: fill the slots from **right to left**
fill-right-to-left = llenad los huecos de **derecha a izquierda**

# en: play only into the **leftmost or rightmost** empty slot
fill-outside-in = jugad solo en el hueco vacío **más a la izquierda o más a la derecha**

# en: play **next to a filled slot**, once there is one
fill-adjacent = jugad **junto a un hueco lleno**, si ya hay alguno

# en: never play **next to your own card**
fill-apart = nadie puede jugar **junto a una carta suya**

# en: the start player must **begin** in { $slots }
opening = el jugador inicial debe **empezar** en { $slots }

# en: { $cards } can't go in { $slots }
forbid = las { $cards } no pueden ir en { $slots }

# en: { $cards } can't be played
forbid-all = las { $cards } no se pueden jugar

# en: if you hold a { NOUN($cards, number: "one") }, you **must play** one
must-play-every-turn = quien tenga una { NOUN($cards, number: "one") } **debe jugar** una

# en: whoever takes the **first turn** must play a { NOUN($cards, number: "one") }, if able
must-play-first-turn = quien tenga el **primer turno** debe jugar, si puede, una { NOUN($cards, number: "one") }

# en: whoever takes the **last turn** must play a { NOUN($cards, number: "one") }, if able
must-play-last-turn = quien tenga el **último turno** debe jugar, si puede, una { NOUN($cards, number: "one") }

# en: whoever takes the **first turn** plays a **random card** from hand
blind-first-turn = quien tenga el **primer turno** juega una **carta al azar** de su mano

# en: whoever takes the **last turn** plays a **random card** from hand
blind-last-turn = quien tenga el **último turno** juega una **carta al azar** de su mano

# en: on **every turn**, play a **random card** from your hand
blind-every-turn = en **cada turno** se juega una **carta al azar** de la mano

# en: fill { $slots } from the **draw pile** before anyone plays
autopilot = llenad { $slots } con el **mazo de robo** antes de que nadie juegue

# en: the row starts with **exactly { $slots ->
# en:     [one] 1 slot
# en:    *[other] { $slots } slots
# en: }**
row-length = la fila empieza con **exactamente { $slots ->
        [one] 1 hueco
       *[other] { $slots } huecos
    }**

# en: the row has **{ $slots ->
# en:     [one] 1 extra slot
# en:    *[other] { $slots } extra slots
# en: }** ({ $most } at most)
extra-slots = la fila tiene **{ $slots ->
        [one] 1 hueco
       *[other] { $slots } huecos
    } más** (máximo { $most })

# en: the row has **{ $slots ->
# en:     [one] 1 fewer slot
# en:    *[other] { $slots } fewer slots
# en: }** ({ $least } at least)
fewer-slots = la fila tiene **{ $slots ->
        [one] 1 hueco
       *[other] { $slots } huecos
    } menos** (mínimo { $least })

## Carrying it out

# en: carry out the row from **right to left**
order-right-to-left = ejecutad la fila de **derecha a izquierda**

# en: carry out the **odd slots first**, then the even ones
order-odd-first = ejecutad **primero los huecos impares** y luego los pares

# en: carry out the row in **random order**
order-random = ejecutad la fila en **orden aleatorio**

# en: fill { $slots } as usual, but **skip** it
skip = llenad { $slots } como siempre, pero **no lo ejecutéis**

# en: fill { $slots } as usual, but **skip** them
skip-several = llenad { $slots } como siempre, pero **no los ejecutéis**

# en: carry out { $slots } **twice**
twice = ejecutad **dos veces** { $slots }

# en: on cards that turn, **left and right are swapped**
mirror = en las cartas de giro, **se invierten izquierda y derecha**

# en: on cards, **every left turn** becomes a **right turn**
turns-right = en las cartas, **todo giro a la izquierda** pasa a ser **a la derecha**

# en: on cards, **every right turn** becomes a **left turn**
turns-left = en las cartas, **todo giro a la derecha** pasa a ser **a la izquierda**

# en: { $cards } **do nothing**
void = las { $cards } **no hacen nada**

# en: { $cards } are carried out **twice**
doubled = las { $cards } se ejecutan **dos veces**

# en: { $cards } do the **opposite**
inverted = las { $cards } actúan **al revés**

# en: **whoever played** a card makes its choices
chooser-player = **quien jugó** una carta toma sus decisiones

# en: the player **left of the start player** makes all choices in the row
chooser-next-player = quien esté **a la izquierda del jugador inicial** toma todas las decisiones de la fila

# en: whoever took the **last turn** makes all choices in the row
chooser-last-player = quien tuvo el **último turno** toma todas las decisiones de la fila

# en: when an instruction offers a choice, **pick at random**
chooser-lot = si una instrucción da a elegir, **decidid al azar**

# en: the **start player stays the same**, whoever fills slot 1
start-player-stays = el **jugador inicial no cambia**, llene quien llene el hueco 1

# en: the **next player clockwise** starts the next round
start-player-next-player = empieza la próxima ronda el **siguiente jugador en sentido horario**

# en: draw the next **start player by lot**
start-player-lot = **echad a suertes** quién será el próximo **jugador inicial**

## Damage and the map

# en: **ignore the first { $amount ->
# en:     [1] damage
# en:    *[other] { $amount } damage
# en: }**, unless you chose it
shield = **ignorad { $amount ->
        [1] el primer punto
       *[other] los { $amount } primeros puntos
    } de daño** no voluntario

# en: **ignore the first { $amount ->
# en:     [1] damage
# en:    *[other] { $amount } damage
# en: }** of each round, unless you chose it
shield-each-round = **ignorad { $amount ->
        [1] el primer punto
       *[other] los { $amount } primeros puntos
    } de daño** no voluntario de cada ronda

# en: **repairs do nothing**
no-repairs = **las reparaciones no tienen efecto**

# en: **no { $collectible }** can be taken
no-visits = no se puede conseguir **{ NOUN($collectible, with: "no") }**

# en: take **no damage**, unless you chose it
immune-all = **no sufrís daño**, salvo el voluntario

# en: take **no damage** from hitting the **map's edge**
immune-edge = **no sufrís daño** por chocar con el **borde del mapa**

# en: take **no damage** from **wrapping** round an edge
immune-wrap = **no sufrís daño** por **cruzar un borde**

# en: take **no damage** from a **wrong heading** at { NOUN($collectible, with: "a") }
immune-heading = **no sufrís daño** por llegar a { NOUN($collectible, with: "a") } con el **rumbo equivocado**

# en: take **no damage** from **blocked tiles**
immune-blocked = **no sufrís daño** por las **losetas bloqueadas**

# en: take **no damage** from being **too low**
immune-height = **no sufrís daño** por ir **demasiado bajo**

# en: take **no damage** from **track that ends** or doesn't meet
immune-track = **no sufrís daño** por una **vía que se acaba** o no conecta

# en: take **no damage** from **holes**
immune-hole = **no sufrís daño** por los **agujeros**

# en: take **no damage** from pushing a **gauge past its end**
immune-strain = **no sufrís daño** por **pasaros del tope de un indicador**

# en: take **no damage** from **leaving the road**
immune-off-road = **no sufrís daño** por **salir de la carretera**

# en: take **no damage** from **collisions**
immune-collision = **no sufrís daño** por las **colisiones**

# en: take **no damage** from **cards, tiles or figures**, unless you chose it
immune-card = **no sufrís daño** por **cartas, losetas ni figuras**, salvo el voluntario

# note: $figure has its article.
# en: if **{ $figure }** is on the { $vehicle }'s tile, it **goes along** with the { $vehicle }
tow = si **{ $figure }** está en la loseta { NOUN($vehicle, case: "de", with: "the") }, **l{ NOUN($vehicle, with: "ending") } acompaña**

# en: **figures** on the { $vehicle }'s tile **go along** with it
tow-all = las **figuras** que estén en la loseta { NOUN($vehicle, case: "de", with: "the") } **l{ NOUN($vehicle, with: "ending") } acompañan**

# en: **no figure goes along** with the { $vehicle }
tow-none = **ninguna figura acompaña** { NOUN($vehicle, case: "a", with: "the") }

# en: **figures that drive** can share the { $vehicle }'s tile, and then **go along** with it
tow-driving = las **figuras que circulan** pueden compartir loseta con { NOUN($vehicle, with: "the") }, y entonces **l{ NOUN($vehicle, with: "ending") } acompañan**

# en: tiles and figures have **no effect** on the { $vehicle }
ignore-all = las losetas y las figuras **no afectan** { NOUN($vehicle, case: "a", with: "the") }

# en: **{ $name }** tiles have **no effect** on the { $vehicle }
ignore-tile = las losetas de **{ $name }** **no afectan** { NOUN($vehicle, case: "a", with: "the") }

# note: $figure has its article.
# en: meeting **{ $figure }** has **no effect**
ignore-figure = encontrarse con **{ $figure }** **no tiene efecto**
