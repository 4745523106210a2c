### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: The game's name.
# en: Spaceships
game-name = Rakiety

# note: The game's tagline.
# en: Line up your approach, fire the engine, and hope that everyone had the same planet in mind.
game-tagline = Ustawcie kurs, odpalcie silnik i miejcie nadzieję, że wszyscy myśleli o tej samej planecie.

## Deck: tiles

# note: A name, for: The spaceship starts here.
# en: Launch Pad
-tiles-launch-pad = Wyrzutnia

# note: A name, for: Enter pointing the way of the arrow to take this planet.
# en: Planet Amber
-tiles-planet-amber = Planeta Bursztyn

# note: A name, for: Enter pointing the way of the arrow to take this planet.
# en: Planet Azure
-tiles-planet-azure = Planeta Lazur

# note: A name, for: Enter pointing the way of the arrow to take this planet.
# en: Planet Ember
-tiles-planet-ember = Planeta Żar

# note: A name, for: Enter pointing the way of the arrow to take this planet.
# en: Planet Jade
-tiles-planet-jade = Planeta Jadeit

# note: A name, for: Enter pointing the way of the arrow to take this planet.
# en: Planet Violet
-tiles-planet-violet = Planeta Fiolet

# note: A name.
# en: Open Space
-tiles-open-space = Próżnia

# note: A name, for: On entering, take 1 damage.
# en: Asteroids
-tiles-asteroids = Asteroidy

# note: A name, for: On entering, jump to the other Wormhole.
# en: Wormhole
-tiles-wormhole = Portal

# note: A name, for: On entering, turn 90° right.
# en: Pulsar
-tiles-pulsar = Pulsar

## Deck: vehicle

# note: A name, for: Move 1 tile forward.
# en: Thrust
-vehicle-thrust = Ciąg

# note: A name, for: Move 2 tiles forward.
# en: Afterburner
-vehicle-afterburner = Dopalacz

# note: A name, for: Move 1 tile toward the nearest planet. Keep your heading.
# en: Drift
-vehicle-drift = Dryf

# note: A name, for: Turn 45° to 90° left.
# en: Steer Left
-vehicle-steer-left = Ster w lewo

# note: A name, for: Turn 45° to 90° right.
# en: Steer Right
-vehicle-steer-right = Ster w prawo

# note: A name, for: Turn around, give or take 45°.
# en: Flip
-vehicle-flip = Przewrót

## Deck: health

# note: A name, for: After each round, turn 45° right.
# en: Slow Spin
-health-slow-spin = Powolny obrót

# note: A name, for: Whenever you take a planet, turn around.
# en: Slingshot
-health-slingshot = Efekt procy

# note: A name, for: After each round, if the spaceship has not moved, move 1 tile toward the nearest planet. Keep your heading.
# en: Tidal Pull
-health-tidal-pull = Przyciąganie

# note: A name, for: After each round, if the spaceship is on an edge tile, the draw pile lies face down during the next round.
# en: Lost Signal
-health-lost-signal = Brak sygnału

# note: A name, for: After each round, if the spaceship has moved 6 or more tiles, take 1 damage.
# en: Overheated Hull
-health-overheated-hull = Gorący kadłub

## Terms

# note: What the vehicle is called, in mid-sentence.
# en: spaceship
-term-spaceship =
    { $case ->
        [gen] rakiety
        [acc] rakietę
        [ins] rakietą
        [loc] rakiecie
       *[nom] rakieta
    }
    .gender = f

# note: What the collectible is called, in mid-sentence.
# en: planet
-term-planet =
    { $case ->
        [gen] planety
        [acc] planetę
        [ins] planetą
        [loc] planecie
       *[nom] planeta
    }
    .gender = f

# note: What the collectibles are called, in mid-sentence.
# en: planets
-term-planets =
    { $case ->
        [gen] planet
       *[nom] planety
    }
