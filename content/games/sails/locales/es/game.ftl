### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: The game's name.
# en: Sails
game-name = Veleros

# note: The game's tagline.
# en: The wind decides where you go. All you can do is argue with it, in silence.
game-tagline = El viento decide adónde vais. Solo os queda discutir con él, en silencio.

# note: A gauge, as it is written in mid-sentence.
# en: Wind
-gauge-wind = viento
    .gender = m

# note: A gauge, as it is written in mid-sentence.
# en: Wind strength
-gauge-wind-strength = fuerza del viento
    .gender = f

## Deck: tiles

# note: A name, for: The ship starts here.
# en: Anchorage
-tiles-anchorage = Fondeadero
    .gender = m

# note: A name, for: Enter pointing the way of the arrow to take this harbor.
# en: Harbor Palm
-tiles-harbor-palm = Puerto Palmera
    .gender = m

# note: A name, for: Enter pointing the way of the arrow to take this harbor.
# en: Harbor Light
-tiles-harbor-light = Puerto del Faro
    .gender = m

# note: A name, for: Enter pointing the way of the arrow to take this harbor.
# en: Harbor Fort
-tiles-harbor-fort = Puerto del Fuerte
    .gender = m

# note: A name, for: Enter pointing the way of the arrow to take this harbor.
# en: Harbor Volcano
-tiles-harbor-volcano = Puerto Volcán
    .gender = m

# note: A name, for: Enter pointing the way of the arrow to take this harbor.
# en: Harbor Village
-tiles-harbor-village = Puerto Aldea
    .gender = m

# note: A name.
# en: Open Sea
-tiles-open-sea = Mar abierto
    .gender = m

# note: A name, for: The ship can't enter. Trying costs 1 damage.
# en: Island
-tiles-island = Isla
    .gender = f

# note: A name, for: On entering, move 1 tile with the arrow. Keep your heading.
# en: Current
-tiles-current = Corriente
    .gender = f

# note: A name, for: On entering, turn 90° right.
# en: Whirlpool
-tiles-whirlpool = Remolino
    .gender = m

## Deck: vehicle

# note: A name, for: Move with the wind as many tiles as the wind strength shows. Keep your heading.
# en: Sail
-vehicle-sail = Navegar

# note: A name, for: Move 1 tile forward.
# en: Oars
-vehicle-oars = Remos

# note: A name, for: Raise or lower the wind strength by 1.
# en: Weather
-vehicle-weather = Brisa

# note: A name, for: Raise the wind strength by 1.
# en: Squall
-vehicle-squall = Racha

# note: A name, for: Turn 90° left or right, or not at all.
# en: Helm
-vehicle-helm = Timón

# note: A name, for: Turn the wind 90° either way.
# en: Wind Shift
-vehicle-wind-shift = Cambio de viento

## Deck: health

# note: A name, for: After each round, turn the wind 90° clockwise.
# en: Fickle Wind
-health-fickle-wind = Viento caprichoso

# note: A name, for: Cards that change a gauge can't go in an odd slot.
# en: Doldrums
-health-doldrums = Bonanza

# note: A name, for: After each round, if the ship has moved 3 or more tiles, turn 90° right.
# en: Loose Rudder
-health-loose-rudder = Timón suelto

# note: A name, for: Whenever you take a harbor, whoever takes the first turn plays a random card from hand during the next round.
# en: Shore Leave
-health-shore-leave = Noche en tierra

# note: A name, for: After each round, if the wind strength is 3, take 1 damage.
# en: Torn Sail
-health-torn-sail = Vela rasgada

## Terms

# note: What the vehicle is called, in mid-sentence.
# en: ship
-term-ship = barco
    .gender = m

# note: What the collectible is called, in mid-sentence.
# en: harbor
-term-harbor = puerto
    .gender = m

# note: What the collectibles are called, in mid-sentence.
# en: harbors
-term-harbors = puertos
    .gender = mp
