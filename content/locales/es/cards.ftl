### How the parts of a card's text are put together. $do is one or more commands or rules.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## One after another

# en: do nothing
nothing = no hagáis nada

# en: nothing happens
nothing-happens = no pasa nada

# en: nothing changes
nothing-changes = no cambia nada

# note: Two commands in turn.
# en: { $others }, then { $last }
then =
    { $others } y luego{ $mood ->
        [command] {""}
       *[other] ,
    } { $last }

# note: Two rules that both hold.
# en: { $others }, and { $last }
also = { $others }, { NOUN($last, with: "and") }

# note: Opens a sentence that follows a choice or a rule.
# en: after that, { $do }
then-sentence = después, { $do }

# note: Opens a sentence that follows a condition, and doesn't depend on it.
# en: then, in any case, { $do }
then-in-any-case = después, en cualquier caso, { $do }

# note: One command, and nothing else on the card.
# en: { $do }, { $times ->
# en:     [2] twice
# en:    *[other] { $times } times
# en: }
times-alone =
    { $do }, { $times ->
        [2] dos
       *[other] { $times }
    } veces

# note: One command among others. Only it is repeated.
# en: { $do } ({ $times ->
# en:     [2] twice
# en:    *[other] { $times } times
# en: })
times-one =
    { $do } ({ $times ->
        [2] dos
       *[other] { $times }
    } veces)

# en: do this **{ $times ->
# en:     [2] twice
# en:    *[other] { $times } times
# en: }**: { $do }
times-all = haced esto **{ $times ->
        [2] dos
       *[other] { $times }
    } veces**: { $do }

# en: do this **as often as the { $gauge }** shows: { $do }
times-gauge = haced esto **tantas veces como indique { NOUN($gauge, with: "the") }**: { $do }

# en: Ignore a minus sign.
times-gauge-note = Ignorad el signo menos.

# en: **for each** { NOUN($cards, number: "one-short") } turned up so far this round, { $do }
for-each = **por cada** { NOUN($cards, number: "one") } que haya salido ya en esta ronda, { $do }

# note: A figure does $do, in place of the vehicle.
# en: for each **{ $figure }**: { $do }
send = por cada **{ $figure }**: { $do }

# note: $figures is one send-one-option, or several joined by "or".
# en: pick { $figures }, and { $do }
send-one = elegid { $figures } { NOUN($do, with: "and") }

# note: $figure has its article.
# en: **{ $figure }**
send-one-option = **{ $figure }**

## Conditions. Those that end in -aside have more after them, which doesn't depend on the condition.

# en: if { $condition }, { $do }
if = si { $condition }, { $do }

# en: { $do } (if { $condition })
if-aside = { $do } (si { $condition })

# en: unless { $condition }, { $do }
unless = salvo si { $condition }, { $do }

# en: { $do } (unless { $condition })
unless-aside = { $do } (salvo si { $condition })

# en: in { $slots }, { $do }
if-slot = en { $slots }, { $do }

# en: { $do } (only in { $slots })
if-slot-aside = { $do } (solo en { $slots })

# note: $first is a condition with its command.
# en: { $first }; otherwise, { $do }
otherwise = { $first }; si no, { $do }

# note: $first is about an odd slot.
# en: { $first }; in an **even** one, { $do }
otherwise-odd = { $first }; en uno **par**, { $do }

# note: $first is about an even slot.
# en: { $first }; in an **odd** one, { $do }
otherwise-even = { $first }; en uno **impar**, { $do }

# en: as long as { $condition }, { $do }
as-long-as = mientras { $condition }, { $do }

## Choices and dice

# en: { $one }, or { $other }
choose-two = { $one }, { NOUN($other, with: "or") }

# en: either { $one } or { $other }
choose-either = o bien { $one }, o bien { $other }

# en: choose one: { $others }; or { $last }
choose = elegid una opción: { $others }; { NOUN($last, with: "or") }

# en: **roll a die**: { $results }
roll = **tirad un dado**: { $results }

# en: on **{ $low }**, { $do }
roll-face = con **{ $low }**, { $do }

# en: on **{ $low }–{ $high }**, { $do }
roll-faces = con **{ $low }–{ $high }**, { $do }

## How long a rule lasts

# en: this round, { $do }
this-round = en esta ronda, { $do }

# en: for the rest of the round, { $do }
rest-of-round = durante el resto de la ronda, { $do }

# en: for the rest of the game, { $do }
rest-of-game = durante el resto de la partida, { $do }

# en: next round, { $do }
next-round = en la próxima ronda, { $do }

# note: The same, after a moment or a condition.
# en: { $do } during the next round
next-round-after = en la ronda siguiente { $do }

## When something happens

# en: as the game begins, { $do }
when-setup = al empezar la partida, { $do }

# en: as each round begins, { $do }
when-round-start = al empezar cada ronda, { $do }

# en: as the round begins, { $do }
when-round-start-once = al empezar la ronda, { $do }

# en: after each round, { $do }
when-round-end = tras cada ronda, { $do }

# en: at the round's end, { $do }
when-round-end-once = al final de la ronda, { $do }

# en: whenever you take { NOUN($collectible, with: "a") }, { $do }
when-collect = cada vez que consigáis { NOUN($collectible, with: "a") }, { $do }

# en: after **every instruction**, { $do }
when-instruction = tras **cada instrucción**, { $do }

# en: for **each tile** that the { $vehicle } **enters**, { $do }
when-step = por **cada loseta** en la que **entre** { NOUN($vehicle, with: "the") }, { $do }

# en: for **each tile** that the { $vehicle } **leaves**, { $do }
when-leave = por **cada loseta** de la que **salga** { NOUN($vehicle, with: "the") }, { $do }

# en: whenever the { $vehicle } **turns**, { $do }
when-turn = cada vez que { NOUN($vehicle, with: "the") } **gire**, { $do }

# en: whenever a **step is blocked**, { $do }
when-bump = cada vez que un **paso quede bloqueado**, { $do }

# en: for each step **off the road**, { $do }
when-off-road = por cada paso **fuera de la carretera**, { $do }

# en: whenever you **take damage**, { $do }
when-damage = cada vez que **sufráis daño**, { $do }

# note: On a figure.
# en: when it and the { $vehicle } **meet**, { $do }
when-meet = cuando **se encuentre** con { NOUN($vehicle, with: "the") }, { $do }

# note: On a tile.
# en: on entering, { $do }
tile-enter = al entrar, { $do }

# note: On a tile.
# en: on leaving, { $do }
tile-leave = al salir, { $do }

# note: On a tile.
# en: when a card's move ends here, { $do }
tile-stop = si el movimiento de una carta termina aquí, { $do }

# en: Play **face up**.
play-face-up = Se juega **bocarriba**.

## Time cards

# en: before or after the round, { $do }
time-event = antes o después de la ronda, { $do }

# note: $do is a command. It is what the offer costs, or else what it gives.
# en: you may { $do }
offer = si queréis, { $do }

# note: $do is no command.
# en: if you wish, { $do }
offer-wish = si queréis, { $do }

# note: Both are commands.
# en: you may { $pay } to { $do }
offer-for = si queréis, { $pay } y, a cambio, { $do }

# en: if you do, then { $do }
offer-taken = si lo hacéis, { $do }

## GPS cards. $text is one or more sentences.

# en: Good square: { $text }
good-square = Casilla buena: { $text }

# en: Bad square: { $text }
bad-square = Casilla mala: { $text }

# note: A cargo card, until it is delivered.
# en: **Aboard:** { $text }
cargo-aboard = **A bordo:** { $text }

# note: A cargo card. $place is a tile's name, such as Bakery.
# en: **deliver** this card
cargo-deliver = **entregad** esta carta

# en: **deliver** by { $when ->
# en:     [step] entering
# en:     [instruction] stopping on
# en:     [round-end] ending a round on
# en:    *[collect] taking
# en: } **{ $place }**
cargo-deliver-to = **se entrega** al { $when ->
        [step] entrar en
        [instruction] parar en
        [round-end] terminar una ronda en
       *[collect] conseguir
    } **{ NOUN($place, with: "the") }**

# en: **Reward:** { $text }
cargo-reward = **Premio:** { $text }

## Tiles

# en: The { $vehicle } **starts** here.
tile-start = { CAPITAL(NOUN($vehicle, with: "the")) } **empieza** aquí.

# note: $visit is enter or stop, $arrow is yes or no, and $height is a number or none.
# en: { $visit ->
# en:     [stop] **End an instruction** here
# en:    *[enter] **Enter**
# en: } { $arrow ->
# en:     [yes] pointing **the way of the arrow**
# en:    *[no] { "" }
# en: } { $height ->
# en:     [none] { "" }
# en:    *[other] at **height { $height }**
# en: } to take this { $collectible }.
tile-collectible =
    { $visit ->
        [stop] **Terminad una instrucción** aquí
       *[enter] **Entrad**
    } { $arrow ->
        [yes] con el **rumbo de la flecha**
       *[no] {""}
    } { $height ->
        [none] {""}
       *[other] a **altura { $height }**
    } para conseguir { GENDER($collectible) ->
        [f] esta
       *[m] este
    } { $collectible }.

# en: Enter only from **above height { $height }**.
tile-height = Solo se entra **por encima de la altura { $height }**.

# en: The { $vehicle } **can't enter**.
tile-blocked = { CAPITAL(NOUN($vehicle, with: "the")) } **no puede entrar**.

# en: The { $vehicle } can **enter only** if { $condition }.
tile-gate = { CAPITAL(NOUN($vehicle, with: "the")) } **solo puede entrar** si { $condition }.

# en: Trying costs **{ $amount } damage**.
tile-crash = Intentarlo cuesta **{ $amount } de daño**.

# en: Otherwise, trying costs **{ $amount } damage**.
tile-gate-crash = Si no, intentarlo cuesta **{ $amount } de daño**.

## The shape of a tile's road or track, in the rulebook's list of tiles

# en: Nothing happens here.
tile-plain = Aquí no pasa nada.

# en: No road.
roads-none = Sin carretera.

# en: Road that ends here.
roads-end = Carretera sin salida.

# en: Road that runs straight.
roads-straight = Carretera recta.

# en: Road that bends.
roads-bend = Carretera en curva.

# note: 3 or 4.
# en: Road to { $sides } sides.
roads-junction = Carretera hacia { $sides } lados.

# en: No track.
rails-none = Sin vía.

# en: Track that ends here.
rails-end = Vía muerta.

# en: Track that runs straight.
rails-straight = Vía recta.

# en: Track that bends.
rails-bend = Vía en curva.

# note: 3 or 4.
# en: A junction, with track to { $sides } sides.
rails-junction = Un cruce, con vía hacia { $sides } lados.

# note: $leads is a list of sign-leads.
# en: A junction. From the side with no sign, { $leads }.
signs = Un cruce. Desde el lado sin señal, { $leads }.

# en: A junction. As printed, { $leads }.
signs-as-printed = Un cruce. Tal como está impreso, { $leads }.

# note: $ways is one or more of the next three, or of north, east, south and west.
# en: { $sign } leads { $ways }
sign-leads = { $sign } sale en dirección { $ways }

# en: left
exit-left = izquierda

# en: ahead
exit-ahead = frontal

# en: right
exit-right = derecha

## Goals

# en: You win only if { $condition }, too.
goal = Solo ganáis si, además, { $condition }.

# note: The collectibles are not needed.
# en: You win if { $condition }.
goal-alone = Ganáis si { $condition }.
