### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Pirates
module-pirates-name = Piratas

# note: What the module brings.
# en: Every harbor that you trade with sends another pirate after you.
module-pirates-text = Cada puerto en el que comerciáis pone a otro pirata tras vuestra estela.

## Deck: rules

# note: A name.
# en: The chase
-rules-the-chase = La persecución

# note: A name.
# en: Something in the water
-rules-something-in-the-water = Hay algo en el agua

# note: A name.
# en: Word gets round
-rules-word-gets-round = Se corre la voz

# note: The text of Word gets round.
# en: Whenever you take a harbor, **put a Pirate** from beside the map on the Pirate Haven.
rules-word-gets-round-text = Cada vez que consigáis un puerto, **poned en la Guarida pirata un Pirata** de los que hay junto al mapa.

## Deck: figures

# note: A name.
# en: Pirate
-figures-pirate = Pirata
    .gender = m

# note: The text of Pirate.
# en: When it and the ship **meet**, put it beside the map, and take **1 damage**.
figures-pirate-text = Cuando **se encuentra** con el barco, vuelve junto al mapa y sufrís **1 de daño**.

# note: A name.
# en: Sea Serpent
-figures-sea-serpent = Serpiente marina
    .gender = f

## Deck: tiles

# note: A name, for: On entering, repair 2 damage, then replace this tile from the tile deck.
# en: Pirate Haven
-tiles-pirate-haven = Guarida pirata
    .gender = f

## Deck: vehicle

# note: A name.
# en: Cannon
-vehicle-cannon = Cañón

# note: The text of Cannon.
# en: **Sink every Pirate** in a straight line to the ship's **left and right**, however far. Put them beside the map.
vehicle-cannon-text = **Hundid a todos los Piratas** en línea recta a **izquierda y derecha** del barco, a cualquier distancia. Dejadlos junto al mapa.

# note: A name, for: Move each Pirate 1 tile toward the ship.
# en: Black Flag
-vehicle-black-flag = Bandera negra
