### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Weapons
module-weapons-name = Armas

# note: What the module brings.
# en: Aliens who fire along their line of sight, and a laser to fire back.
module-weapons-text = Alienígenas que disparan a lo que tienen delante, y un láser para responder.

## Deck: figures

# note: A name.
# en: Alien
-figures-alien = Alienígena
    .gender = m

# note: The text of Alien.
# en: After each round, take **1 damage** for each Alien that **points at** the spaceship, from any distance. Then they all turn **90° right**.
figures-alien-text = Tras cada ronda, sufrid **1 de daño** por cada Alienígena que **apunte** a la nave, a cualquier distancia. Luego todos giran **90° a la derecha**.

## Deck: tiles

# note: A name, for: On entering, take 3 damage.
# en: Sun
-tiles-sun = Sol
    .gender = m

## Deck: vehicle

# note: A name.
# en: Shoot
-vehicle-shoot = Disparar

# note: The text of Shoot.
# en: **Remove every Alien** straight ahead (facing a corner, along both lines). If you hit any, **repair 1** damage. If a **planet** is 1 step ahead, take **1 damage**.
vehicle-shoot-text = **Retirad a todos los Alienígenas** de delante (hacia una esquina, en ambas líneas). Si dais a alguno, **reparad 1** de daño. Si hay un **planeta** 1 paso por delante, sufrid **1 de daño**.
