### Nouns that other messages take. Each is told the $case and the $number that is asked of it.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Kinds of place, without an article

# en: starting tile
thing-start = loseta de salida
    .gender = f

# en: edge tile
thing-edge = loseta del borde
    .gender = f

# en: hole
thing-hole = agujero
    .gender = m

# note: $name is a tile's name.
# en: { $name } tile
thing-tile = loseta de { $name }
    .gender = f

## Places. $thing is a kind of place or a figure, and $mover the vehicle or a figure.

# en: the { $thing }
place-the = { NOUN($thing, $case, with: "the") }

# en: { NOUN($thing, with: "a") }
place-a = { NOUN($thing, $case, with: "a") }

# note: The players choose one.
# en: any { $thing }
place-any = { es-preposition } cualquier { $thing }

# en: the nearest { $thing }
place-nearest = { NOUN($thing, $case, with: "the") } más cercan{ NOUN($thing, with: "ending") }

# en: the tile under { $piece }
place-under = { es-preposition } la loseta donde esté { $piece }

# en: { $place } within { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: }
place-within =
    { NOUN($place, $case) } a { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    } o menos

# en: this tile
place-this = { es-preposition } esta loseta

# note: On a tile of which there are two.
# en: the other { $name }
place-other = { es-preposition } la otra loseta de { $name }

# note: On a tile of which there are several.
# en: the next { $name }
place-next = { es-preposition } la siguiente loseta de { $name }

# en: any tile
place-anywhere = { es-preposition } cualquier loseta

# en: the tile that the { $mover } is on
place-here = { es-preposition } la loseta donde está { NOUN($mover, with: "the") }

# en: the tile ahead
place-ahead = { es-preposition } la loseta de delante

# note: One of the four beside it.
# en: a tile next to the { $mover }
place-near = { es-preposition } una loseta adyacente { NOUN($mover, case: "a", with: "the") }

# en: one of the 8 tiles around the { $mover }
place-around = { es-preposition } una de las 8 losetas que rodean { NOUN($mover, case: "a", with: "the") }

# en: any tile straight ahead
place-line = { es-preposition } cualquier loseta en línea recta hacia delante

# en: any tile straight to the left or right
place-flanks = { es-preposition } cualquier loseta en línea recta a izquierda o derecha

# en: the first special tile straight ahead
place-first-in-line = { es-preposition } la primera loseta especial en línea recta hacia delante

# en: the opposite tile
place-mirror = { es-preposition } la loseta opuesta

# en: The opposite tile lies across the map's middle, just as far from it.
place-mirror-note = La loseta opuesta está al otro lado del centro del mapa, a la misma distancia de él.

# en: the tile next to the { $mover } that differs most in height (the first, clockwise from north)
place-steepest = { es-preposition } la loseta adyacente { NOUN($mover, case: "a", with: "the") } con más diferencia de altura (la primera desde el norte, en sentido horario)

# en: the next copy of the tile that the { $mover } is on
place-twin = { es-preposition } la siguiente loseta igual a la que ocupa { NOUN($mover, with: "the") }

# en: the tile where the round began
place-began = { es-preposition } la loseta donde empezó la ronda

# en: the tile where the latest vehicle card began
place-before = { es-preposition } la loseta donde empezó la última carta de vehículo

# note: Without an article.
# en: chosen figure
figure-picked = figura elegida
    .gender = f

# en: each { $thing }
figure-each = { es-preposition } cada { $thing }

## Cards, without an article. English asks for a short $number where a verb follows.

# en: { $number ->
# en:     [one] card that **moves**
# en:     [one-short] **moving** card
# en:     [short] **moving** cards
# en:    *[other] cards that **move**
# en: }
cards-moving =
    { $number ->
        [one] carta
       *[other] cartas
    } de **movimiento**

# en: { $number ->
# en:     [one] card that **turns**
# en:     [one-short] **turning** card
# en:     [short] **turning** cards
# en:    *[other] cards that **turn**
# en: }
cards-turning =
    { $number ->
        [one] carta
       *[other] cartas
    } de **giro**

# en: { $number ->
# en:     [one] card that **changes a gauge**
# en:     [one-short] **gauge-changing** card
# en:     [short] **gauge-changing** cards
# en:    *[other] cards that **change a gauge**
# en: }
cards-gauge =
    { $number ->
        [one] carta que **cambie un indicador**
       *[other] cartas que **cambian un indicador**
    }

# en: { $number ->
# en:     [one] card that **changes the { $gauge }**
# en:     [one-short] **{ $gauge }-changing** card
# en:     [short] **{ $gauge }-changing** cards
# en:    *[other] cards that **change the { $gauge }**
# en: }
cards-one-gauge =
    { $number ->
        [one] carta que **cambie { NOUN($gauge, with: "the") }**
       *[other] cartas que **cambian { NOUN($gauge, with: "the") }**
    }

# en: { $number ->
# en:     [one] card that **lets you talk**
# en:     [one-short] **talking** card
# en:     [short] **talking** cards
# en:    *[other] cards that **let you talk**
# en: }
cards-talking =
    { $number ->
        [one] carta que **permita hablar**
       *[other] cartas que **permiten hablar**
    }

# en: { $number ->
# en:     [one] **{ $name }** card
# en:     [one-short] **{ $name }** card
# en:    *[other] **{ $name }** cards
# en: }
cards-named =
    { $number ->
        [one] carta
       *[other] cartas
    } de **{ $name }**

## Cards in the row that have not been carried out yet

# en: the **next** instruction
waiting-next = la **siguiente** instrucción

# en: the **last** waiting instruction
waiting-last = la **última** instrucción pendiente

# en: **any** waiting instruction
waiting-any = **cualquier** instrucción pendiente

## Slots of the row: a single one, any one of several, and all of them

# en: **slot { $slot }**
slot-number = el **hueco { $slot }**

# en: the **first slot**
slot-first = el **primer hueco**

# en: the **last slot**
slot-last = el **último hueco**

# en: the **middle slot**
slot-middle = el **hueco central**

# en: the **first or last slot**
slots-one-ends = el **primer o el último hueco**

# en: an **odd slot**
slots-one-odd = un **hueco impar**

# en: an **even slot**
slots-one-even = un **hueco par**

# en: **any slot**
slots-one-all = **cualquier hueco**

# en: the **first and last slots**
slots-all-ends = el **primer y el último hueco**

# en: the **odd slots**
slots-all-odd = los **huecos impares**

# en: the **even slots**
slots-all-even = los **huecos pares**

# en: **every slot**
slots-all-all = **todos los huecos**
