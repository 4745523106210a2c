### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: The game's name.
# en: Flights
game-name = Aviones

# note: The game's tagline.
# en: Over the mountains and down to the runway, if only someone would mind the altitude.
game-tagline = Sobre las montañas y directos a la pista, si es que alguien vigila la altitud.

# note: A gauge, as it is written in mid-sentence.
# en: Altitude
-gauge-altitude = altitud
    .gender = f

## Deck: tiles

# note: A name, for: The plane starts here.
# en: Airfield
-tiles-airfield = Aeródromo
    .gender = m

# note: A name, for: Enter at height 1 to take this airport.
# en: Airport Lake
-tiles-airport-lake = Aeropuerto del Lago
    .gender = m

# note: A name, for: Enter at height 2 to take this airport.
# en: Airport Town
-tiles-airport-town = Aeropuerto de la Villa
    .gender = m

# note: A name, for: Enter at height 2 to take this airport.
# en: Airport Forest
-tiles-airport-forest = Aeropuerto del Pinar
    .gender = m

# note: A name, for: Enter at height 3 to take this airport.
# en: Airport Mesa
-tiles-airport-mesa = Aeropuerto de la Meseta
    .gender = m

# note: A name, for: Enter at height 4 to take this airport.
# en: Airport Summit
-tiles-airport-summit = Aeropuerto de la Cima
    .gender = m

# note: A name.
# en: Fields
-tiles-fields = Campos
    .gender = mp

# note: A name, for: Enter only from above height 1.
# en: Woods
-tiles-woods = Bosque
    .gender = m

# note: A name, for: Enter only from above height 2.
# en: Hills
-tiles-hills = Colinas
    .gender = fp

# note: A name, for: Enter only from above height 3.
# en: Ridge
-tiles-ridge = Sierra
    .gender = f

# note: A name, for: Enter only from above height 4.
# en: Peak
-tiles-peak = Pico
    .gender = m

# note: A name, for: On entering, take 1 damage.
# en: Storm
-tiles-storm = Tormenta
    .gender = f

# note: A name, for: On entering, raise the altitude by 1.
# en: Thermal
-tiles-thermal = Térmica
    .gender = f

## Deck: vehicle

# note: A name, for: Move 1 tile forward.
# en: Fly
-vehicle-fly = Volar

# note: A name, for: Move 1 tile forward, at any height.
# en: Stunt
-vehicle-stunt = Acrobacia

# note: A name, for: Turn 90° left.
# en: Bank Left
-vehicle-bank-left = A la izquierda

# note: A name, for: Turn 90° right.
# en: Bank Right
-vehicle-bank-right = A la derecha

# note: A name, for: In an odd slot, raise the altitude by 1; in an even one, lower the altitude by 1.
# en: Elevator
-vehicle-elevator = Sube y baja

# note: A name, for: Raise or lower the altitude by 1.
# en: Trim
-vehicle-trim = Ajuste

## Deck: health

# note: A name, for: After each round, if the altitude is 3 or more, lower the altitude by 1.
# en: Iced Wings
-health-iced-wings = Alas heladas

# note: A name, for: After each round, if the altitude is 5, take 1 damage.
# en: Thin Air
-health-thin-air = Falta el aire

# note: A name, for: Whenever you take an airport, set the altitude to 4.
# en: Steep Take-Off
-health-steep-take-off = Despegue brusco

# note: A name, for: Cards that change the altitude can't go in the first or last slot.
# en: Jammed Flaps
-health-jammed-flaps = Flaps atascados

# note: A name, for: After each round, if the plane faces the way it began the round, turn 90° right.
# en: Crosswind
-health-crosswind = Viento cruzado

## Terms

# note: What the vehicle is called, in mid-sentence.
# en: plane
-term-plane = avión
    .gender = m

# note: What the collectible is called, in mid-sentence.
# en: airport
-term-airport = aeropuerto
    .gender = m

# note: What the collectibles are called, in mid-sentence.
# en: airports
-term-airports = aeropuertos
    .gender = mp
