### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Deck: vehicle

# note: A name, for: Talk freely, even about your hands, until you agree to go on.
# en: Discuss
-vehicle-discuss = Charla

# note: A name, for: Use this as any other vehicle card in the game.
# en: Wildcard
-vehicle-wildcard = Comodín

# note: A name, for: Add or remove 1 slot at the end of the row, for good (3 to 8 in all). Whoever played this fills a new slot.
# en: Speedup
-vehicle-speedup = Acelerón

## Deck: health

# note: A name, for: Fill the slots from left to right.
# en: By the Book
-health-by-the-book = Como manda el manual

# note: A name, for: Fill the slots from right to left.
# en: Back to Front
-health-back-to-front = De atrás adelante

# note: A name, for: Play only into the leftmost or rightmost empty slot.
# en: Closing In
-health-closing-in = Se cierra el cerco

# note: A name, for: Play next to a filled slot, once there is one.
# en: Tailgating
-health-tailgating = A rebufo

# note: A name, for: Never play next to your own card.
# en: Elbow Room
-health-elbow-room = Espacio vital

# note: A name, for: The start player must begin in the middle slot.
# en: Middle Seat
-health-middle-seat = Asiento del medio

# note: A name, for: Cards that move can't go in the first slot.
# en: Cold Start
-health-cold-start = Arranque en frío

# note: A name, for: Cards that turn can't go in the last slot.
# en: Stiff Steering
-health-stiff-steering = Dirección dura

# note: A name, for: Whoever takes the first turn must play a card that moves, if able.
# en: Lead Foot
-health-lead-foot = Pisando fuerte

# note: A name, for: Whoever takes the last turn must play a card that turns, if able.
# en: Late Swerve
-health-late-swerve = Volantazo

# note: A name, for: Whoever takes the first turn plays a random card from hand.
# en: Butterfingers
-health-butterfingers = Manazas

# note: A name, for: Fill the last slot from the draw pile before anyone plays.
# en: Autopilot
-health-autopilot = Piloto automático

# note: A name, for: Your hand limit is 2.
# en: Cramped Cabin
-health-cramped-cabin = Como sardinas

# note: A name, for: Don't refill hands until the round is over.
# en: Slow Service
-health-slow-service = Servicio lento

# note: A name, for: The draw pile lies face down.
# en: Fogged Up
-health-fogged-up = Cristal empañado

# note: A name, for: Whenever you take a collectible, discard all hands and draw new ones.
# en: Souvenir Clutter
-health-souvenir-clutter = Lío de recuerdos

# note: A name, for: After each round, if two cards of the same name lie side by side in the row, the start player discards their hand and draws a new one.
# en: Déjà Vu
-health-deja-vu = Déjà vu

# note: A name, for: The row starts with exactly 4 slots.
# en: Short Fuse
-health-short-fuse = Mecha corta

# note: A name, for: The row has 1 extra slot (8 at most).
# en: Overloaded
-health-overloaded = Sobrecarga

# note: A name, for: Whenever you take a collectible, add 1 slot at the end of the row, for good (8 at most).
# en: Overconfidence
-health-overconfidence = Exceso de confianza

# note: A name, for: Carry out the row from right to left.
# en: Hindsight
-health-hindsight = Retrovisor

# note: A name, for: Carry out the odd slots first, then the even ones.
# en: Misfire
-health-misfire = A trompicones

# note: A name, for: Fill slot 2 as usual, but skip it.
# en: Loose Wire
-health-loose-wire = Cable suelto

# note: A name, for: Carry out the middle slot twice.
# en: Hiccups
-health-hiccups = Ataque de hipo

# note: A name, for: On cards that turn, left and right are swapped.
# en: Crossed Wires
-health-crossed-wires = Cables cruzados

# note: A name, for: The player left of the start player makes all choices in the row.
# en: Back-Seat Driver
-health-back-seat-driver = Copiloto mandón

# note: A name, for: The start player stays the same, whoever fills slot 1.
# en: Control Freak
-health-control-freak = Aquí mando yo

# note: A name, for: Draw the next start player by lot.
# en: Musical Chairs
-health-musical-chairs = Baile de sillas

# note: A name, for: After each round, if the vehicle has not moved, take 1 damage.
# en: Rust
-health-rust = Óxido

# note: A name, for: After each round, if the vehicle has turned 3 or more times, take 1 damage.
# en: Dizzy Spell
-health-dizzy-spell = Mareo

## Deck: action

# note: A name, for: Play face up. Show all hands, in silence.
# en: Open Book
-action-open-book = Libro abierto

# note: A name, for: Play face up. Turn up 2 face-down cards in the row.
# en: Sneak Peek
-action-sneak-peek = Un vistazo

# note: A name, for: Play face up. Discard all hands and draw new ones.
# en: Fresh Start
-action-fresh-start = Borrón y cuenta nueva

# note: A name, for: Play face up. Draw 1 card each, past the hand limit.
# en: Stock Up
-action-stock-up = Provisiones

# note: A name, for: Play face up. Talk freely, even about your hands, until you agree to go on.
# en: Huddle
-action-huddle = Corrillo

# note: A name, for: Play face up. For the rest of the round, every card goes into the row face up.
# en: Headlights
-action-headlights = Luces largas

# note: A name, for: Play face up. For the rest of the round, ignore the first 2 damage, unless you chose it.
# en: Airbags
-action-airbags = Airbags

# note: A name, for: Swap 2 instructions that are still waiting.
# en: Switcheroo
-action-switcheroo = Cambiazo

# note: A name, for: Reverse the order of the waiting instructions.
# en: Topsy-Turvy
-action-topsy-turvy = Patas arriba

# note: A name, for: Send the next instruction to the back of the line.
# en: Not Yet
-action-not-yet = Todavía no

# note: A name, for: Bring the last waiting instruction to the front.
# en: Jump the Queue
-action-jump-the-queue = Colarse

# note: A name, for: Cancel any waiting instruction.
# en: Veto
-action-veto = Veto

# note: A name, for: Replace any waiting instruction with a card from your hand, and draw.
# en: Second Thoughts
-action-second-thoughts = Pensándolo bien

# note: A name, for: Make the next instruction happen twice.
# en: Double Down
-action-double-down = Ración doble

# note: A name, for: Make any waiting instruction do the opposite. Swap forward and back, left and right, more and less.
# en: Opposite Day
-action-opposite-day = El mundo al revés

# note: A name, for: Repeat this round's previous vehicle card.
# en: Encore
-action-encore = ¡Otra, otra!

# note: A name, for: Repeat this round's first vehicle card.
# en: From the Top
-action-from-the-top = Desde el principio

# note: A name, for: Carry out 1 extra card from your hand, and draw.
# en: Hidden Ace
-action-hidden-ace = As en la manga

# note: A name, for: Carry out the top card of the draw pile.
# en: Lucky Dip
-action-lucky-dip = Tómbola

# note: A name, for: Put the vehicle back as it stood before the latest vehicle card. Nothing else is undone.
# en: Oops
-action-oops = ¡Uy!

# note: A name, for: Put the vehicle back as it stood when the round began. Nothing else is undone.
# en: Just a Dream
-action-just-a-dream = Solo fue un sueño

# note: A name, for: Repair 1 damage.
# en: Duct Tape
-action-duct-tape = Cinta americana

# note: A name, for: Repair 2 damage. Next round, whoever takes the first turn plays a random card from hand.
# en: Overhaul
-action-overhaul = Puesta a punto

# note: A name, for: Move 1 tile in any direction. Keep your heading.
# en: Nudge
-action-nudge = Empujoncito

# note: A name, for: Turn to any heading.
# en: Pirouette
-action-pirouette = Pirueta

# note: A name, for: Jump to the starting tile.
# en: Homing Beacon
-action-homing-beacon = Vuelta a casa

# note: A name, for: Play face up. Replace the GPS card with a new one.
# en: Recalculating
-action-recalculating = Recalculando

# note: A name, for: Ignore the bad squares of this round's GPS card.
# en: Off the Grid
-action-off-the-grid = Sin cobertura

# note: A name, for: Count a good GPS square as visited this round.
# en: Close Enough
-action-close-enough = Casi, casi

# note: A name, for: Regain 3 time cards.
# en: Overtime
-action-overtime = Prórroga

## Deck: gps

# note: A name, for: Good square: Draw 1 card each, past the hand limit. Bad square: Take 1 damage.
# en: Onward
-gps-onward = Todo recto

# note: A name, for: Good square: Next round, cards go face up into the first slot. Bad square: Turn 90° left.
# en: Keep Right
-gps-keep-right = Por la derecha

# note: A name, for: Good square: Repair 1 damage. Bad square: Next round, your hand limit is 2.
# en: Missed the Exit
-gps-missed-the-exit = Era esa salida

# note: A name, for: Good square: Show all hands, in silence. Bad square: Next round, on cards that turn, left and right are swapped.
# en: Keep Left
-gps-keep-left = Por la izquierda

# note: A name, for: Good square: The start player carries out 1 extra card from their hand, and draws. Bad square: Next round, the row has 1 extra slot (8 at most).
# en: Fast Lane
-gps-fast-lane = Carril rápido

# note: A name, for: Good square: Repair 1 damage. Bad square: Discard all hands and draw new ones.
# en: Service Area
-gps-service-area = Área de servicio

# note: A name, for: Good square: Next round, your hand limit is 4. Bad square: Next round, don't refill hands until the round is over.
# en: Lost Luggage
-gps-lost-luggage = Maleta perdida

# note: A name, for: Good square: Next round, play with your hands face up. Bad square: Take 1 damage.
# en: Lookout Point
-gps-lookout-point = Mirador

# note: A name, for: Good square: Next round, ignore the first damage, unless you chose it. Bad square: Take 1 damage.
# en: Straight and Narrow
-gps-straight-and-narrow = El buen camino

# note: A name, for: Good square: Turn to any heading. Bad square: Next round, play only into the leftmost or rightmost empty slot.
# en: Side Streets
-gps-side-streets = Callejeando

# note: A name, for: Good square: Talk freely, even about your hands, until you agree to go on. Bad square: Next round, whoever takes the first turn plays a random card from hand.
# en: Tightrope
-gps-tightrope = Cuerda floja

# note: A name, for: Good square: Move 1 tile in any direction, without turning. Bad square: Turn around.
# en: Sidestep
-gps-sidestep = Paso lateral

# note: A name, for: Good square: Repair 1 damage. Bad square: Next round, fill the slots from left to right.
# en: Scenic Route
-gps-scenic-route = Ruta panorámica

# note: A name, for: Good square: Draw 2 cards each, past the hand limit. Bad square: Next round, fill the first slot as usual, but skip it.
# en: Picnic Spot
-gps-picnic-spot = Merendero

# note: A name, for: Good square: Show all hands, in silence. Bad square: Next round, carry out the row from right to left.
# en: Memory Lane
-gps-memory-lane = Viejos tiempos

# note: A name, for: Good square: Next round, cards go face up into the odd slots. Bad square: Take 1 damage.
# en: Postcard View
-gps-postcard-view = Vista de postal

# note: A name, for: Good square: Repair 1 damage. Bad square: Take 1 damage.
# en: Narrow Pass
-gps-narrow-pass = Desfiladero

# note: A name, for: Good square: Turn to any heading. Bad square: Next round, carry out the last slot twice.
# en: Hairpin
-gps-hairpin = Curva cerrada

# note: A name, for: Good square: The start player carries out 1 extra card from their hand, and draws. Bad square: Next round, the draw pile lies face down.
# en: Back Door
-gps-back-door = Puerta trasera

# note: A name, for: Good square: Next round, cards go face up into the first and last slots. Bad square: Next round, fill the first slot from the draw pile before anyone plays.
# en: Blind Corner
-gps-blind-corner = Curva ciega

# note: A name, for: Good square: Add or remove 1 slot at the end of the row, for good (3 to 8 in all). Bad square: Take 1 damage.
# en: Detour
-gps-detour = Rodeo

# note: A name, for: Good square: Next round, ignore the first 2 damage, unless you chose it. Bad square: Take 2 damage.
# en: Danger Zone
-gps-danger-zone = Zona de peligro

# note: A name, for: Good square: Draw 1 card each, past the hand limit. Bad square: Next round, repairs do nothing.
# en: No Way Back
-gps-no-way-back = Sin vuelta atrás

# note: A name, for: Good square: Show all hands, in silence. Bad square: Carry out the top card of the draw pile.
# en: Mystery Tour
-gps-mystery-tour = Viaje sorpresa

# note: A name, for: Good square: Turn to any heading. Bad square: Add 1 slot at the end of the row, for good (8 at most).
# en: Four Corners
-gps-four-corners = Cuatro esquinas

# note: A name, for: Good square: Repair 1 damage. Bad square: Next round, carry out the odd slots first, then the even ones.
# en: Zigzag
-gps-zigzag = Zigzag

# note: A name, for: Good square: Next round, play with your hands face up. Bad square: Next round, when an instruction offers a choice, pick at random.
# en: Slalom
-gps-slalom = Eslalon

# note: A name, for: Good square: Draw 1 card each, past the hand limit. Bad square: Next round, play next to a filled slot, once there is one.
# en: Stepping Stones
-gps-stepping-stones = De piedra en piedra

# note: A name, for: Good square: Repair 2 damage. Bad square: Take 1 damage.
# en: Minefield
-gps-minefield = Campo de minas

# note: A name, for: Good square: Talk freely, even about your hands, until you agree to go on. Bad square: Next round, cards that move can't go in the first slot.
# en: Treasure Map
-gps-treasure-map = Mapa del tesoro

# note: A name, for: Good square: Regain 2 time cards. Bad square: Next round, fill the slots from right to left.
# en: Shortcut
-gps-shortcut = Atajo

# note: A name, for: Good square: Move 1 tile in any direction. Keep your heading. Bad square: Discard 2 time cards.
# en: Gridlock
-gps-gridlock = Atasco

## Deck: time

# note: A name, for: Nothing happens.
# en: Smooth Ride
-time-smooth-ride = Como la seda

# note: A name, for: Nothing happens.
# en: Coffee Break
-time-coffee-break = Pausa para el café

# note: A name, for: Nothing happens.
# en: Nice View
-time-nice-view = Bonitas vistas

# note: A name, for: Nothing happens.
# en: Catnap
-time-catnap = Cabezadita

# note: A name, for: Nothing happens.
# en: Sing-Along
-time-sing-along = Todos a cantar

# note: A name, for: Nothing happens.
# en: Snack Time
-time-snack-time = La merienda

# note: A name, for: Nothing happens.
# en: Daydream
-time-daydream = En las nubes

# note: A name, for: You may discard 3 time cards to repair 1 damage.
# en: Pit Stop
-time-pit-stop = Parada en boxes

# note: A name, for: You may take 1 damage to regain 4 time cards.
# en: Cut Corners
-time-cut-corners = A lo loco

# note: A name, for: You may discard 1 time card to show all hands, in silence.
# en: Compare Notes
-time-compare-notes = Puesta en común

# note: A name, for: You may discard 2 time cards to talk freely, even about your hands, until you agree to go on.
# en: Conference Call
-time-conference-call = Llamada de grupo

# note: A name, for: You may discard 1 time card to draw 1 card each, past the hand limit.
# en: Supply Run
-time-supply-run = A por víveres

# note: A name, for: You may discard 1 time card to turn to any heading.
# en: Ask the Way
-time-ask-the-way = Preguntar el camino

# note: A name, for: You may discard 2 time cards to move 1 tile in any direction. Keep your heading.
# en: Get a Tow
-time-get-a-tow = A remolque

# note: A name, for: You may discard 1 time card. If you do, then this round, ignore the first 2 damage, unless you chose it.
# en: Insurance
-time-insurance = A todo riesgo

# note: A name, for: You may discard 2 time cards. If you do, then this round, every card goes into the row face up.
# en: Slow Motion
-time-slow-motion = Cámara lenta

# note: A name, for: If you wish, regain 2 time cards, and this round, whoever takes the last turn plays a random card from hand.
# en: Look, No Hands
-time-look-no-hands = ¡Sin manos!

# note: A name, for: You may jump to the starting tile.
# en: Back to Base
-time-back-to-base = Regreso a la base

# note: A name, for: You may add or remove 1 slot at the end of the row, for good (3 to 8 in all).
# en: Change of Pace
-time-change-of-pace = Cambio de ritmo

# note: A name, for: You may discard 1 time card to ignore the bad squares of this round's GPS card.
# en: Local Knowledge
-time-local-knowledge = Gente del lugar

# note: A name, for: You may discard 1 time card to count a good GPS square as visited this round.
# en: Guided Tour
-time-guided-tour = Visita guiada

# note: A name, for: At the round's end, if the vehicle has moved at most 1 tile, discard 2 time cards.
# en: No Loitering
-time-no-loitering = ¡Circulen!

# note: A name, for: At the round's end, if you have taken a collectible, regain 2 time cards.
# en: Express Delivery
-time-express-delivery = Entrega urgente

# note: A name, for: At the round's end, if you have taken any damage, discard 1 time card.
# en: Paperwork
-time-paperwork = Papeleo

# note: A name, for: At the round's end, if the vehicle is on an edge tile, discard 1 time card.
# en: Border Control
-time-border-control = Aduana

# note: A name, for: At the round's end, if the vehicle faces the way it began the round, regain 1 time card.
# en: Stay the Course
-time-stay-the-course = Rumbo fijo

# note: A name, for: At the round's end, if the vehicle has moved 4 or more tiles, repair 1 damage.
# en: Long Haul
-time-long-haul = Largo recorrido

# note: A name, for: At the round's end, if two cards of the same name lie side by side in the row, draw 1 card each, past the hand limit.
# en: Matching Pair
-time-matching-pair = Tal para cual

# note: A name, for: This round, the row has 2 extra slots (8 at most).
# en: Rush Hour
-time-rush-hour = Hora punta

# note: A name, for: This round, the row starts with exactly 3 slots.
# en: Half Day
-time-half-day = Media jornada

# note: A name, for: This round, play with your hands face up.
# en: Broad Daylight
-time-broad-daylight = A plena luz

# note: A name, for: This round, the draw pile lies face down.
# en: Nightfall
-time-nightfall = Anochecer

# note: A name, for: This round, carry out the first slot twice.
# en: Flying Start
-time-flying-start = Salida lanzada

# note: A name, for: Before or after the round, move 1 tile forward.
# en: Tailwind
-time-tailwind = Viento de cola

# note: A name, for: Before or after the round, turn 90° left or right.
# en: Sudden Gust
-time-sudden-gust = Ráfaga

# note: A name, for: Before or after the round, turn around.
# en: Wrong Way
-time-wrong-way = Por ahí no

# note: A name, for: Before or after the round, discard all hands and draw new ones.
# en: Spilled Drink
-time-spilled-drink = Vaso derramado

# note: A name, for: Before or after the round, discard 2 time cards.
# en: Hold-Up
-time-hold-up = Retención

# note: A name, for: Before or after the round, repair 1 damage.
# en: Kind Stranger
-time-kind-stranger = Buen samaritano

# note: A name, for: Before or after the round, choose one: discard 1 time card; or add 1 slot at the end of the row, for good (8 at most).
# en: Toll Booth
-time-toll-booth = Peaje

# note: A name, for: Before or after the round, carry out the top card of the draw pile.
# en: Gremlins
-time-gremlins = Duendes

# note: A name, for: Before or after the round, the start player carries out 1 extra card from their hand, and draws.
# en: Brainwave
-time-brainwave = Idea genial

## Terms

# note: What the vehicle is called, in mid-sentence.
# en: vehicle
-term-vehicle = vehículo
    .gender = m

# note: What the collectible is called, in mid-sentence.
# en: collectible
-term-collectible = destino
    .gender = m

# note: What the collectibles are called, in mid-sentence.
# en: collectibles
-term-collectibles = destinos
    .gender = mp
