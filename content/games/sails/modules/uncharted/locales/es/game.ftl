### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Uncharted
module-uncharted-name = Mar desconocido

# note: What the module brings.
# en: Nobody knows where the harbors are. The map grows as you sail.
module-uncharted-text = Nadie sabe dónde están los puertos. El mapa crece a medida que navegáis.

## Deck: rules

# note: A name.
# en: Land ho
-rules-land-ho = Tierra a la vista

# note: The text of Land ho.
# en: Whenever the ship enters a tile, even on a Current, **lay a tile** from the chart pile on each empty place **next to the ship**, clockwise from north. Each tile's top points away from the ship. Do this **before** the tile that you entered acts.
rules-land-ho-text = Cada vez que el barco entre en una loseta, incluso por una Corriente, **poned una loseta** de la pila de exploración en cada sitio vacío **adyacente al barco**, desde el norte y en sentido horario. Su parte de arriba queda en el lado más alejado del barco. Hacedlo **antes** de que actúe la loseta en la que entráis.

## Deck: tiles

# note: A name.
# en: Open Sea
-tiles-open-sea = Mar abierto
    .gender = m

# note: A name, for: On entering, move 1 tile with the arrow. Keep your heading.
# en: Current
-tiles-current = Corriente
    .gender = f

# note: A name, for: On entering, turn 90° right.
# en: Whirlpool
-tiles-whirlpool = Remolino
    .gender = m

# note: A name, for: The ship can't enter. Trying costs 1 damage.
# en: Atoll
-tiles-atoll = Atolón
    .gender = m

# note: A name, for: The ship can't enter. Trying costs 1 damage.
# en: Sea Stacks
-tiles-sea-stacks = Farallones
    .gender = mp

# note: A name, for: On entering, repair 1 damage, then replace this tile from the tile deck.
# en: Fresh Spring
-tiles-fresh-spring = Manantial
    .gender = m

## Deck: vehicle

# note: A name, for: Lay a tile from the chart pile on each empty place straight ahead, nearest first. Each tile's top points away from the ship.
# en: Lookout
-vehicle-lookout = Vigía
