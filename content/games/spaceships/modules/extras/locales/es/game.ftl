### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Extras
module-extras-name = Extras

# note: What the module brings.
# en: Action and time cards about orbits, asteroids and wormholes.
module-extras-text = Cartas de acción y de tiempo sobre órbitas, asteroides y agujeros de gusano.

## Deck: action

# note: A name, for: Take 1 planet within 1 step.
# en: Tractor Beam
-action-tractor-beam = Rayo tractor

# note: A name, for: Move 1 tile backward.
# en: Retro Rockets
-action-retro-rockets = Retrocohetes

# note: A name, for: Turn 45° left or right, or not at all.
# en: Trim Jets
-action-trim-jets = Toberas de ajuste

# note: A name, for: Play face up. For the rest of the round, Asteroids tiles have no effect on the spaceship.
# en: Deflector
-action-deflector = Deflector

# note: A name, for: Play face up. For the rest of the round, take no damage from wrapping round an edge.
# en: Curved Space
-action-curved-space = Espacio curvo

# note: A name, for: Jump to the opposite tile. The opposite tile lies across the map's middle, just as far from it.
# en: Fold Space
-action-fold-space = Plegar el espacio

# note: A name, for: You may rotate any unoccupied tile.
# en: Ground Control
-action-ground-control = Control de misión

# note: A name, for: You may swap 2 of the 8 tiles around the spaceship. Neither may be a planet, or have a piece on it.
# en: Space Tug
-action-space-tug = Grúa espacial

## Deck: time

# note: A name, for: You may discard 2 time cards to jump to any tile within 2 steps.
# en: Star Chart
-time-star-chart = Mapa estelar

# note: A name, for: You may discard 1 time card. If you do, then this round, take no damage from a wrong heading at a planet.
# en: Soft Landing
-time-soft-landing = Aterrizaje suave

# note: A name, for: You may discard 1 time card. If you do, then repair 1 damage, and this round, Afterburner cards do nothing.
# en: Spacewalk
-time-spacewalk = Paseo espacial

# note: A name, for: This round, Drift cards are carried out twice.
# en: Solar Wind
-time-solar-wind = Viento solar

# note: A name, for: At the round's end, if the spaceship is next to a planet, regain 1 time card.
# en: Low Orbit
-time-low-orbit = Órbita baja

# note: A name, for: At the round's end, unless the spaceship is within 2 steps of a planet, discard 2 time cards.
# en: Deep Space
-time-deep-space = Espacio profundo

# note: A name, for: This round, Asteroids tiles have no effect on the spaceship.
# en: Clear Skies
-time-clear-skies = Cielo despejado

# note: A name, for: Before or after the round, move 1 tile toward the nearest planet. Keep your heading.
# en: Gravity Well
-time-gravity-well = Pozo de gravedad

# note: A name, for: Before or after the round, turn 45° left.
# en: Tumble
-time-tumble = Dando tumbos

# note: A name, for: Before or after the round, you may rotate 1 unoccupied tile next to the spaceship.
# en: Planet Spin
-time-planet-spin = Rotación
