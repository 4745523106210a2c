### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Weapons
module-weapons-name = Waffen

# note: What the module brings.
# en: Aliens who fire along their line of sight, and a laser to fire back.
module-weapons-text = Aliens, die in Blickrichtung feuern, und ein Laser zum Zurückschießen.

## Deck: figures

# note: A name.
# en: Alien
-figures-alien = Alien
    .gender = n

# note: The text of Alien.
# en: After each round, take **1 damage** for each Alien that **points at** the spaceship, from any distance. Then they all turn **90° right**.
figures-alien-text = Nach jeder Runde: Nehmt **1 Schaden** für jedes Alien, das **auf das Raumschiff zeigt**, egal wie weit weg. Dann drehen sich alle **90° nach rechts**.

## Deck: tiles

# note: A name, for: On entering, take 3 damage.
# en: Sun
-tiles-sun = Sonne

## Deck: vehicle

# note: A name.
# en: Shoot
-vehicle-shoot = Schießen

# note: The text of Shoot.
# en: **Remove every Alien** straight ahead (facing a corner, along both lines). If you hit any, **repair 1** damage. If a **planet** is 1 step ahead, take **1 damage**.
vehicle-shoot-text = **Entfernt alle Aliens** geradeaus (zur Ecke hin: beide Linien). Trefft ihr eins, **repariert 1** Schaden. Liegt ein **Planet** direkt voraus, nehmt **1 Schaden**.
