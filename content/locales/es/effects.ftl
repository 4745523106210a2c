### What a card does. A message in lower case is a command to the players, which may stand alone or
### follow a condition. One that ends in -note is a whole sentence that comes after it.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Ways to move, as $way below

# en: forward
way-ahead = adelante

# en: backward
way-ahead-back = hacia atrás

# en: forward or backward
way-either = hacia delante o hacia atrás

# en: in any direction
way-any = en cualquier dirección

# en: to the left
way-left = a la izquierda

# en: to the right
way-right = a la derecha

# en: north
way-north = al norte

# en: east
way-east = al este

# en: south
way-south = al sur

# en: west
way-west = al oeste

# en: with the arrow
way-arrow = siguiendo la flecha

# en: against the arrow
way-arrow-back = en contra de la flecha

# en: the way you were going
way-onward = en el sentido en que ibais

# en: back the way you came
way-onward-back = por donde vinisteis

# en: toward { $place }
way-toward = hacia { $place }

# en: away from { $place }
way-toward-back = en dirección contraria { NOUN($place, case: "a") }

# note: $gauge is a compass, such as the wind.
# en: with the { $gauge }
way-compass = a favor { NOUN($gauge, case: "de", with: "the") }

# en: against the { $gauge }
way-compass-back = en contra { NOUN($gauge, case: "de", with: "the") }

## Moving. Those that end in -figure move another piece than the vehicle.

# en: move **{ $tiles ->
# en:     [one] 1 tile
# en:    *[other] { $tiles } tiles
# en: } { $way }**
move =
    { $way ->
        [adelante] **avanzad { $tiles ->
            [one] 1 loseta
           *[other] { $tiles } losetas
        }**
       *[other] moveos **{ $tiles ->
            [one] 1 loseta
           *[other] { $tiles } losetas
        } { $way }**
    }

# en: move { $figure } **{ $tiles ->
# en:     [one] 1 tile
# en:    *[other] { $tiles } tiles
# en: } { $way }**
move-figure = moved { $figure } **{ $tiles ->
        [one] 1 loseta
       *[other] { $tiles } losetas
    } { es-way }**

# en: move **{ $way }** as many tiles as the **{ $gauge }** shows
move-by-gauge =
    { $way ->
        [adelante] **avanzad**
       *[other] moveos **{ $way }**
    } tantas losetas como indique **{ NOUN($gauge, with: "the") }**

# en: move { $figure } **{ $way }** as many tiles as the **{ $gauge }** shows
move-by-gauge-figure = moved { $figure } **{ es-way }** tantas losetas como indique **{ NOUN($gauge, with: "the") }**

# en: **jump { $tiles ->
# en:     [one] 1 tile
# en:    *[other] { $tiles } tiles
# en: } { $way }**
jump = **saltad { $tiles ->
        [one] 1 loseta
       *[other] { $tiles } losetas
    } { es-way }**

# en: make { $figure } **jump { $tiles ->
# en:     [one] 1 tile
# en:    *[other] { $tiles } tiles
# en: } { $way }**
jump-figure = haced que { $figure } **salte { $tiles ->
        [one] 1 loseta
       *[other] { $tiles } losetas
    } { es-way }**

# en: **jump { $way }** as many tiles as the **{ $gauge }** shows
jump-by-gauge = **saltad { es-way }** tantas losetas como indique **{ NOUN($gauge, with: "the") }**

# en: make { $figure } **jump { $way }** as many tiles as the **{ $gauge }** shows
jump-by-gauge-figure = haced que { $figure } **salte { es-way }** tantas losetas como indique **{ NOUN($gauge, with: "the") }**

# en: A jump enters only its last tile.
jump-note = Al saltar, solo se entra en la última loseta.

# en: It wraps round an edge{ $damage ->
# en:     [0] {""}
# en:    *[other] , for { $damage } damage
# en: }.
jump-wraps-note =
    Puede cruzar un borde{ $damage ->
        [0] {""}
       *[other] , con { $damage } de daño
    }.

# note: What the gauge shows may be negative.
# en: Below 0, go backward.
below-zero = Por debajo de 0, retroceded.

# en: Below 0, go the other way.
below-zero-aside = Por debajo de 0, id en sentido contrario.

# en: **stay** where you are
stay = **quedaos** donde estáis

# en: leave { $figure } **where it is**
stay-figure = dejad { $figure } **donde está**

# en: { $move }, at **any height**
any-height = { $move }, a **cualquier altura**

# en: { $move }, without turning
without-turning = { $move }, sin girar

# en: Keep your heading.
keep-heading = Mantened el rumbo.

# en: move **{ $way } until stopped**
glide =
    { $way ->
        [adelante] **avanzad
       *[other] moveos **{ $way }
    } hasta que algo os pare**

# en: move { $figure } **{ $way } until stopped**
glide-figure = moved { $figure } **{ es-way } hasta que tenga que parar**

# en: Stop unharmed before the edge or an obstacle, or on { NOUN($collectible, with: "a") }.
glide-note = Parad, sin daño, ante el borde o un obstáculo, o en { NOUN($collectible, with: "a") }.

# en: Stop unharmed before the edge or an obstacle. Stop on { NOUN($collectible, with: "a") }, or before it if your heading is wrong.
glide-note-arrows = Parad, sin daño, ante el borde o un obstáculo. Parad en { NOUN($collectible, with: "a") }, o antes si el rumbo es otro.

# en: **slide 1 more tile** the way you were going
slide = **deslizaos 1 loseta más** en el sentido en que ibais

# en: make { $figure } **slide 1 more tile**
slide-figure = haced que { $figure } **se deslice 1 loseta más**

# en: As an exception, the tile that you slide onto acts too.
slide-note = Como excepción, la loseta a la que os deslizáis también actúa.

# en: **jump** to **{ $place }**
warp = **saltad { NOUN($place, case: "a") }**

# en: **put** { $figure } on **{ $place }**
warp-figure = **poned** { $figure } en **{ $place }**

# en: **put the { $vehicle } back** as it stood when the round began
rewind-round = **dejad { NOUN($vehicle, with: "the") } como estaba** al empezar la ronda

# en: **put the { $vehicle } back** as it stood before the latest vehicle card
rewind-instruction = **dejad { NOUN($vehicle, with: "the") } como estaba** antes de la última carta de vehículo

# en: Nothing else is undone.
rewind-note = No se deshace nada más.

## Turning. $side is one of the first three, and $angle one of the next five.

# en: left
side-left = a la izquierda

# en: right
side-right = a la derecha

# en: left or right
side-either = a izquierda o derecha

# en: **{ $degrees }° { $side }**
angle = **{ $degrees }° { $side }**

# en: **{ $degrees }° { $side }**, or not at all
angle-or-none = **{ $degrees }° { $side }**, o no giréis

# en: **up to { $degrees }° { $side }**
angle-up-to = **hasta { $degrees }° { $side }**

# en: **up to { $left }° left**, or **up to { $right }° right**
angle-uneven = **hasta { $left }° a la izquierda** o **hasta { $right }° a la derecha**

# en: **{ $least }° to { $most }° { $side }**
angle-between = **de { $least }° a { $most }° { $side }**

# en: turn { $angle }
turn = girad { $angle }

# en: turn { $figure } { $angle }
turn-figure = girad { $figure } { $angle }

# en: **turn around**
turn-around = **dad media vuelta**

# en: **turn** { $figure } **around**
turn-around-figure = **dad media vuelta** { NOUN($figure, case: "a") }

# en: **turn around**, give or take { $degrees }°
turn-about = **dad media vuelta**, con un margen de { $degrees }°

# en: **turn** { $figure } **around**, give or take { $degrees }°
turn-about-figure = **dad media vuelta** { NOUN($figure, case: "a") }, con un margen de { $degrees }°

# en: turn to **any heading**
turn-any = girad a **cualquier rumbo**

# en: turn { $figure } to **any heading**
turn-any-figure = girad { $figure } a **cualquier rumbo**

# en: **keep** your heading
stay-facing = **mantened** el rumbo

# en: **don't turn** { $figure }
stay-facing-figure = **no giréis** { $figure }

# note: On rails.
# en: turn to the **next exit** on the { $side }
turn-next-exit = girad hasta la **siguiente salida** { $side }

# note: On rails.
# en: turn to **any exit**
turn-any-exit = girad hacia **cualquier salida**

## Gauges. A scale has two ends, a dial starts over, and a compass points a way.

# en: **raise the { $gauge }** by { $steps }
shift-scale-up = **aumentad { NOUN($gauge, with: "the") }** en { $steps }

# en: **lower the { $gauge }** by { $steps }
shift-scale-down = **reducid { NOUN($gauge, with: "the") }** en { $steps }

# en: **raise or lower the { $gauge }** by { $steps }
shift-scale-either = **aumentad o reducid { NOUN($gauge, with: "the") }** en { $steps }

# en: **turn the { $gauge }** { $degrees }° clockwise
shift-compass-up = **girad { NOUN($gauge, with: "the") }** { $degrees }° en sentido horario

# en: **turn the { $gauge }** { $degrees }° counterclockwise
shift-compass-down = **girad { NOUN($gauge, with: "the") }** { $degrees }° en sentido antihorario

# en: **turn the { $gauge }** { $degrees }° either way
shift-compass-either = **girad { NOUN($gauge, with: "the") }** { $degrees }° en cualquier sentido

# en: **move the { $gauge }** { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: } on
shift-dial-up = **adelantad { NOUN($gauge, with: "the") }** { $steps ->
        [one] 1 posición
       *[other] { $steps } posiciones
    }

# en: **move the { $gauge }** { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: } back
shift-dial-down = **atrasad { NOUN($gauge, with: "the") }** { $steps ->
        [one] 1 posición
       *[other] { $steps } posiciones
    }

# en: **move the { $gauge }** { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: } either way
shift-dial-either = **adelantad o atrasad { NOUN($gauge, with: "the") }** { $steps ->
        [one] 1 posición
       *[other] { $steps } posiciones
    }

# note: A dial with two positions.
# en: **flip the { $gauge }**
shift-flip = **cambiad { NOUN($gauge, with: "the") }**

# en: set the **{ $gauge } to { $value }**
set = poned **{ NOUN($gauge, with: "the") } { es-at-value }**

# en: set the **{ $gauge }** to **any value**
set-any = poned **{ NOUN($gauge, with: "the") }** en **cualquier valor**

# en: point the **{ $gauge }** in **any direction**
set-any-compass = orientad **{ NOUN($gauge, with: "the") }** en **cualquier dirección**

# en: set the **{ $gauge } at random**
set-random = poned **{ NOUN($gauge, with: "the") }** en un **valor al azar**

# en: point the **{ $gauge }** in a **random direction**
set-random-compass = orientad **{ NOUN($gauge, with: "the") }** en una **dirección al azar**

## Health, and the game's end

# en: take **{ $amount } damage**
damage = sufrid **{ $amount } de daño**

# en: **repair { $amount }** damage
repair = **reparad { $amount }** de daño

# en: **you win**
win = **ganáis**

# en: **you lose**
lose = **perdéis**

## The map

# en: you may **rotate the tile ahead**, if it is unoccupied
rotate-ahead = podéis **rotar la loseta de delante**, si está libre

# en: you may **rotate 1 unoccupied tile** next to the { $mover }
rotate-near = podéis **rotar 1 loseta libre** adyacente { NOUN($mover, case: "a", with: "the") }

# en: you may **rotate any unoccupied tile**
rotate-any = podéis **rotar cualquier loseta libre**

# en: you may **swap 2 tiles** next to the { $mover }
swap-tiles-near = podéis **intercambiar 2 losetas** adyacentes { NOUN($mover, case: "a", with: "the") }

# en: you may **swap 2 of the 8 tiles** around the { $mover }
swap-tiles-around = podéis **intercambiar 2 de las 8 losetas** que rodean { NOUN($mover, case: "a", with: "the") }

# en: you may **swap any 2 tiles**
swap-tiles-any = podéis **intercambiar 2 losetas cualesquiera**

# en: Neither may be { NOUN($collectible, with: "a") }, or have a piece on it.
swap-tiles-note = Ninguna puede ser { NOUN($collectible, with: "a") } ni tener piezas encima.

# en: **remove { $place }** from the map
collapse = **retirad** del mapa **{ $place }**

# en: It leaves a hole.
collapse-note = Queda un agujero.

# en: **replace { $place }** from the tile deck
clear = **cambiad { $place }** por una de la reserva

# en: **lay a tile** from the chart pile on each empty place **next to the { $mover }**, clockwise from north
chart-near = **poned una loseta** de la pila de exploración en cada sitio vacío **adyacente { NOUN($mover, case: "a", with: "the") }**, desde el norte y en sentido horario

# en: **lay a tile** from the chart pile on each empty place **straight ahead**, nearest first
chart-line = **poned una loseta** de la pila de exploración en cada sitio vacío **en línea recta hacia delante**, de cerca a lejos

# en: Each tile's top points away from the { $mover }.
chart-note = Su parte de arriba queda en el lado más alejado { NOUN($mover, case: "de", with: "the") }.

# en: { $steps ->
# en:     [0] **take the { $collectible }** that the { $mover } is on
# en:     [one] **take 1 { $collectible }** within 1 step
# en:    *[other] **take 1 { $collectible }** within { $steps } steps
# en: }
collect =
    { $steps ->
        [0] **conseguid { NOUN($collectible, with: "the") }** donde está { NOUN($mover, with: "the") }
        [one] **conseguid 1 { $collectible }** a 1 paso o menos
       *[other] **conseguid 1 { $collectible }** a { $steps } pasos o menos
    }

# note: $figure has its article.
# en: **put { $figure }** on { $place }
place = **poned { $figure }** en { $place }

# note: $figure has its article.
# en: **take { $figure }** off the map
remove = **retirad** del mapa **{ $figure }**

# note: $figure has none.
# en: **take off every { $figure }** that is on { $place }
remove-every = **retirad cada { $figure }** que esté en { $place }

## The row

# en: **cancel** { $card }
cancel = **anulad** { $card }

# en: make { $card } happen **twice**
double = haced que { $card } se ejecute **dos veces**

# en: make { $card } do the **opposite**
invert = haced que { $card } actúe **al revés**

# en: Swap forward and back, left and right, more and less.
invert-note = Se invierten delante y atrás, izquierda y derecha, más y menos.

# en: **swap 2 instructions** that are still waiting
swap-any = **intercambiad 2 instrucciones** pendientes

# en: **swap 2 waiting instructions** that lie side by side
swap-neighbours = **intercambiad 2 instrucciones pendientes** que estén juntas

# en: **reverse the order** of the waiting instructions
reorder-reverse = **invertid el orden** de las instrucciones pendientes

# en: send the **next** instruction to the **back** of the line
reorder-first-to-last = mandad la **siguiente** instrucción al **final** de la cola

# en: bring the **last** waiting instruction to the **front**
reorder-last-to-first = pasad la **última** instrucción pendiente al **principio** de la cola

# en: **turn up { $cards ->
# en:     [one] 1 face-down card
# en:    *[other] { $cards } face-down cards
# en: }** in the row
reveal = **revelad { $cards ->
        [one] 1 carta oculta
       *[other] { $cards } cartas ocultas
    }** de la fila

# en: **repeat** this round's **previous** vehicle card
repeat-previous = **repetid** la carta de vehículo **anterior** de esta ronda

# en: **repeat** this round's **first** vehicle card
repeat-first = **repetid** la **primera** carta de vehículo de esta ronda

# en: carry out the **top card of the draw pile**
extra-pile = ejecutad la **primera carta del mazo de robo**

# en: use this as **any other vehicle card** in the game
wildcard = copiad **cualquier otra carta de vehículo** del juego

# en: carry out **any vehicle card** in the game
wildcard-elsewhere = ejecutad **cualquier carta de vehículo** del juego

# en: **end the round**
end-round = **terminad la ronda**

# en: Waiting instructions are not carried out.
end-round-note = Las instrucciones pendientes no se ejecutan.

# en: **add or remove 1 slot** at the end of the row, for good ({ $least } to { $most } in all)
speedup-either = **añadid o quitad 1 hueco** al final de la fila, para siempre (de { $least } a { $most } en total)

# en: **add 1 slot** at the end of the row, for good ({ $most } at most)
speedup-add = **añadid 1 hueco** al final de la fila, para siempre (máximo { $most })

# en: **remove 1 slot** at the end of the row, for good (keep at least { $least })
speedup-remove = **quitad 1 hueco** del final de la fila, para siempre (mínimo { $least })

# en: Whoever played this fills a new slot.
speedup-note = Quien jugó esta carta llena el hueco nuevo.

## Hands. $who is one of the first two. Those that end in -you speak to one player.

# en: whoever played this
who-played = quien jugó esta carta

# en: the start player
who-starts = el jugador inicial

# en: { $who } **replaces** { $card } with a card from their hand, and draws
replace = { $who } **cambia** { $card } por una carta de su mano y roba

# en: **replace** { $card } with a card from your hand, and draw
replace-you = **cambia** { $card } por una carta de tu mano y roba

# en: { $who } carries out **1 extra card** from their hand, and draws
extra-hand = { $who } ejecuta **1 carta extra** de su mano y roba

# en: carry out **1 extra card** from your hand, and draw
extra-hand-you = ejecuta **1 carta extra** de tu mano y roba

# en: { $who } **shows their hand**, in silence
show-hand = { $who } **enseña su mano**, en silencio

# en: **show your hand**, in silence
show-hand-you = **enseña tu mano**, en silencio

# en: { $who } **discards their hand** and draws a new one
redraw = { $who } **descarta su mano** y roba otra

# en: **discard your hand** and draw a new one
redraw-you = **descarta tu mano** y roba otra

# en: **discard all hands** and draw new ones
redraw-all = **descartad todos la mano** y robad otra

# en: **show all hands**, in silence
show-hands = **enseñad vuestras cartas**, en silencio

# en: **talk freely**, even about your hands, until you agree to go on
discuss = **hablad libremente**, incluso de vuestras cartas, hasta que acordéis seguir

# en: **draw { $cards ->
# en:     [one] 1 card
# en:    *[other] { $cards } cards
# en: } each**, past the hand limit
draw = **robad { $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    } cada uno**, ignorando el límite de mano

## Other decks. $deck is the name of one.

# en: **replace the GPS card** with a new one
gps-redraw = **cambiad la carta de GPS** por una nueva

# en: **ignore the bad squares** of this round's GPS card
gps-no-penalty = **ignorad las casillas malas** de la carta de GPS de esta ronda

# en: count a **good GPS square** as visited this round
gps-bonus = dad por visitada una **casilla buena del GPS** en esta ronda

# en: discard **{ $cards ->
# en:     [one] 1 time card
# en:    *[other] { $cards } time cards
# en: }**
time-discard = descartad **{ $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    } de tiempo**

# en: **regain { $cards ->
# en:     [one] 1 time card
# en:    *[other] { $cards } time cards
# en: }**
time-regain = **recuperad { $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    } de tiempo**

# en: **turn up { NOUN($deck, with: "a") } card**
flip = **revelad una carta de { $deck }**

# en: **discard** your oldest **{ $deck } card**
discard = **descartad** vuestra **carta de { $deck }** más antigua

# en: **discard this card**
discard-this = **descartad esta carta**
