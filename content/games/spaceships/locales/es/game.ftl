### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: The game's name.
# en: Spaceships
game-name = Naves espaciales

# note: The game's tagline.
# en: Line up your approach, fire the engine, and hope that everyone had the same planet in mind.
game-tagline = Apuntad bien, encended el motor y confiad en que todos pensabais en el mismo planeta.

## Deck: tiles

# note: A name, for: The spaceship starts here.
# en: Launch Pad
-tiles-launch-pad = Base espacial
    .gender = f

# note: A name, for: Enter pointing the way of the arrow to take this planet.
# en: Planet Amber
-tiles-planet-amber = Planeta Ámbar
    .gender = m

# note: A name, for: Enter pointing the way of the arrow to take this planet.
# en: Planet Azure
-tiles-planet-azure = Planeta Azur
    .gender = m

# note: A name, for: Enter pointing the way of the arrow to take this planet.
# en: Planet Ember
-tiles-planet-ember = Planeta Brasa
    .gender = m

# note: A name, for: Enter pointing the way of the arrow to take this planet.
# en: Planet Jade
-tiles-planet-jade = Planeta Jade
    .gender = m

# note: A name, for: Enter pointing the way of the arrow to take this planet.
# en: Planet Violet
-tiles-planet-violet = Planeta Violeta
    .gender = m

# note: A name.
# en: Open Space
-tiles-open-space = Espacio abierto
    .gender = m

# note: A name, for: On entering, take 1 damage.
# en: Asteroids
-tiles-asteroids = Asteroides
    .gender = mp

# note: A name, for: On entering, jump to the other Wormhole.
# en: Wormhole
-tiles-wormhole = Agujero de gusano
    .gender = m

# note: A name, for: On entering, turn 90° right.
# en: Pulsar
-tiles-pulsar = Púlsar
    .gender = m

## Deck: vehicle

# note: A name, for: Move 1 tile forward.
# en: Thrust
-vehicle-thrust = Impulso

# note: A name, for: Move 2 tiles forward.
# en: Afterburner
-vehicle-afterburner = Turbo

# note: A name, for: Move 1 tile toward the nearest planet. Keep your heading.
# en: Drift
-vehicle-drift = Deriva

# note: A name, for: Turn 45° to 90° left.
# en: Steer Left
-vehicle-steer-left = A la izquierda

# note: A name, for: Turn 45° to 90° right.
# en: Steer Right
-vehicle-steer-right = A la derecha

# note: A name, for: Turn around, give or take 45°.
# en: Flip
-vehicle-flip = Media vuelta

## Deck: health

# note: A name, for: After each round, turn 45° right.
# en: Slow Spin
-health-slow-spin = Giro lento

# note: A name, for: Whenever you take a planet, turn around.
# en: Slingshot
-health-slingshot = Efecto honda

# note: A name, for: After each round, if the spaceship has not moved, move 1 tile toward the nearest planet. Keep your heading.
# en: Tidal Pull
-health-tidal-pull = Atracción

# note: A name, for: After each round, if the spaceship is on an edge tile, the draw pile lies face down during the next round.
# en: Lost Signal
-health-lost-signal = Señal perdida

# note: A name, for: After each round, if the spaceship has moved 6 or more tiles, take 1 damage.
# en: Overheated Hull
-health-overheated-hull = Casco al rojo

## Terms

# note: What the vehicle is called, in mid-sentence.
# en: spaceship
-term-spaceship = nave
    .gender = f

# note: What the collectible is called, in mid-sentence.
# en: planet
-term-planet = planeta
    .gender = m

# note: What the collectibles are called, in mid-sentence.
# en: planets
-term-planets = planetas
    .gender = mp
