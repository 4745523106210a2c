### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: The game's name.
# en: Cars
game-name = Coches

# note: The game's tagline.
# en: Five errands, one car, and every passenger has a hand on the gear stick.
game-tagline = Cinco recados, un solo coche y todos los pasajeros con la mano en la palanca de cambios.

# note: A gauge, as it is written in mid-sentence.
# en: Gear
-gauge-gear = marcha
    .gender = f

## Deck: tiles

# note: A name, for: The car starts here.
# en: Home
-tiles-home = Casa
    .gender = f

# note: A name, for: End an instruction here to take this shop.
# en: Bakery
-tiles-bakery = Panadería
    .gender = f

# note: A name, for: End an instruction here to take this shop.
# en: Florist
-tiles-florist = Floristería
    .gender = f

# note: A name, for: End an instruction here to take this shop.
# en: Bookshop
-tiles-bookshop = Librería
    .gender = f

# note: A name, for: End an instruction here to take this shop.
# en: Toy Shop
-tiles-toy-shop = Juguetería
    .gender = f

# note: A name, for: End an instruction here to take this shop.
# en: Ice Cream Shop
-tiles-ice-cream-shop = Heladería
    .gender = f

# note: A name.
# en: Crossroads
-tiles-crossroads = Cruce
    .gender = m

# note: A name.
# en: Junction
-tiles-junction = Cruce en T
    .gender = m

# note: A name.
# en: Bend
-tiles-bend = Curva
    .gender = f

# note: A name.
# en: Street
-tiles-street = Calle
    .gender = f

# note: A name.
# en: Park
-tiles-park = Parque
    .gender = m

# note: A name, for: On entering, take 1 damage.
# en: Roadworks
-tiles-roadworks = Obras
    .gender = fp

# note: A name, for: On entering, turn to any heading.
# en: Roundabout
-tiles-roundabout = Rotonda
    .gender = f

## Deck: vehicle

# note: A name, for: Move forward as many tiles as the gear shows. Below 0, go backward.
# en: Drive
-vehicle-drive = Conducir

# note: A name, for: Raise the gear by 1, then move forward as many tiles as the gear shows. Below 0, go backward.
# en: Floor It
-vehicle-floor-it = A fondo

# note: A name, for: Turn 90° left.
# en: Turn Left
-vehicle-turn-left = A la izquierda

# note: A name, for: Turn 90° right.
# en: Turn Right
-vehicle-turn-right = A la derecha

# note: A name, for: Raise the gear by 1.
# en: Shift Up
-vehicle-shift-up = Subir marcha

# note: A name, for: Lower the gear by 1.
# en: Shift Down
-vehicle-shift-down = Bajar marcha

# note: A name, for: Move 1 tile forward, or turn 90° left or right.
# en: Cruise
-vehicle-cruise = De paseo

## Deck: health

# note: A name, for: Whenever you take a shop, cards that move can't go in an odd slot during the next round.
# en: Stalled
-health-stalled = Motor calado

# note: A name, for: After each round, if the gear is 1 or less, raise the gear by 1.
# en: Sticky Throttle
-health-sticky-throttle = Pedal atascado

# note: A name, for: Cards that change the gear can't go in an even slot.
# en: Grinding Gears
-health-grinding-gears = El cambio rasca

# note: A name, for: After each round, if the gear is 3, take 1 damage.
# en: Speed Camera
-health-speed-camera = Multa

# note: A name, for: After each round, if the car has moved 3 or more tiles, turn 90° left.
# en: Soft Tire
-health-soft-tire = Rueda floja

## Terms

# note: What the vehicle is called, in mid-sentence.
# en: car
-term-car = coche
    .gender = m

# note: What the collectible is called, in mid-sentence.
# en: shop
-term-shop = tienda
    .gender = f

# note: What the collectibles are called, in mid-sentence.
# en: shops
-term-shops = tiendas
    .gender = fp
