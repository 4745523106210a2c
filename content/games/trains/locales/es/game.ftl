### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: The game's name.
# en: Trains
game-name = Trenes

# note: The game's tagline.
# en: One engine, one lever for every junction, and nobody quite sure who threw it last.
game-tagline = Una locomotora, una sola palanca para todos los cruces y nadie sabe quién la movió por última vez.

# note: A gauge, as it is written in mid-sentence.
# en: Switch
-gauge-switch = aguja
    .gender = f

## Deck: tiles

# note: A name, for: The train starts here.
# en: Depot
-tiles-depot = Cochera
    .gender = f

# note: A name, for: End an instruction here to take this station.
# en: Station Meadow
-tiles-station-meadow = Estación del Prado
    .gender = f

# note: A name, for: End an instruction here to take this station.
# en: Station Market
-tiles-station-market = Estación del Mercado
    .gender = f

# note: A name, for: End an instruction here to take this station.
# en: Station Mine
-tiles-station-mine = Estación de la Mina
    .gender = f

# note: A name, for: End an instruction here to take this station.
# en: Station Mill
-tiles-station-mill = Estación del Molino
    .gender = f

# note: A name, for: End an instruction here to take this station.
# en: Station Lake
-tiles-station-lake = Estación del Lago
    .gender = f

# note: A name.
# en: Crossing
-tiles-crossing = Cruce doble
    .gender = m

# note: A name.
# en: Points Left
-tiles-points-left = Desvío izquierdo
    .gender = m

# note: A name.
# en: Points Right
-tiles-points-right = Desvío derecho
    .gender = m

# note: A name.
# en: Curve
-tiles-curve = Curva
    .gender = f

# note: A name.
# en: Straight
-tiles-straight = Recta
    .gender = f

# note: A name, for: On entering, take 1 damage.
# en: Rockfall
-tiles-rockfall = Derrumbe
    .gender = m

# note: A name, for: On entering, flip the switch.
# en: Signal Box
-tiles-signal-box = Caseta de agujas
    .gender = f

# note: A name, for: On entering, turn to any exit.
# en: Turntable
-tiles-turntable = Placa giratoria
    .gender = f

## Deck: vehicle

# note: A name, for: Move 1 tile forward.
# en: Steam
-vehicle-steam = Vapor

# note: A name, for: Move 2 tiles forward.
# en: Full Steam
-vehicle-full-steam = A todo vapor

# note: A name, for: Move 3 tiles forward.
# en: Express
-vehicle-express = Expreso

# note: A name, for: Turn around.
# en: Reverse
-vehicle-reverse = Media vuelta

# note: A name, for: Flip the switch.
# en: Throw the Switch
-vehicle-throw-switch = Cambio de aguja

# note: A name, for: You may rotate 1 unoccupied tile next to the train.
# en: Track Crew
-vehicle-track-crew = Cuadrilla

## Deck: health

# note: A name, for: After each round, flip the switch.
# en: Loose Lever
-health-loose-lever = Palanca floja

# note: A name, for: Cards that change the switch can't go in an even slot.
# en: Frozen Points
-health-frozen-points = Aguja helada

# note: A name, for: Whenever you take a station, flip the switch.
# en: All Change
-health-all-change = Transbordo

# note: A name, for: Whoever takes the last turn must play a card that moves, if able.
# en: Stoked Boiler
-health-stoked-boiler = ¡Más madera!

# note: A name, for: After each round, if the train is where it began the round, take 1 damage.
# en: Strict Timetable
-health-strict-timetable = Horario estricto

## Terms

# note: What the vehicle is called, in mid-sentence.
# en: train
-term-train = tren
    .gender = m

# note: What the collectible is called, in mid-sentence.
# en: station
-term-station = estación
    .gender = f

# note: What the collectibles are called, in mid-sentence.
# en: stations
-term-stations = estaciones
    .gender = fp
