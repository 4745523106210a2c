### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Terrain
module-terrain-name = Terreno

# note: What the module brings.
# en: Roads that shift gear for you, a tunnel, and a route that you must stick to.
module-terrain-text = Carreteras que cambian de marcha por vosotros, un túnel y una ruta que hay que respetar.

## Deck: rules

# note: A name.
# en: The plan
-rules-the-plan = El plan

# note: The text of The plan.
# en: Taking the shop with the Pin **repairs 1** damage. Taking **any other** costs **1 damage**. Then whoever makes that card's choices **puts the Pin** on any shop.
rules-the-plan-text = Conseguir la tienda de la Chincheta **repara 1** de daño. Conseguir **otra** cuesta **1 de daño**. Después, quien decida por esa carta **pone la Chincheta** en cualquier tienda.

# note: A name.
# en: Cobbles
-rules-cobbles = Adoquines

# note: The text of Cobbles.
# en: Whenever the car **turns** while on Cobbles, take **1 damage**.
rules-cobbles-text = Cada vez que el coche **gire** sobre Adoquines, sufrid **1 de daño**.

## Deck: figures

# note: A name.
# en: Pin
-figures-pin = Chincheta
    .gender = f

# note: The text of Pin.
# en: It marks the shop that you plan to take next.
figures-pin-text = Marca la próxima tienda que pensáis conseguir.

## Deck: tiles

# note: A name, for: On entering, if the gear is 2 or more, set the gear to 1.
# en: Dirt Road
-tiles-dirt-road = Camino de tierra
    .gender = m

# note: A name, for: On entering, raise the gear by 1.
# en: Highway
-tiles-highway = Autopista
    .gender = f

# note: A name.
# en: Cobbles
-tiles-cobbles = Adoquines
    .gender = mp

# note: A name, for: When a card's move ends here, jump to the other Tunnel, then turn to any heading.
# en: Tunnel
-tiles-tunnel = Túnel
    .gender = m
