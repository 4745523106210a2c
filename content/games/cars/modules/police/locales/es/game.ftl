### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Police
module-police-name = Policía

# note: What the module brings.
# en: A police car closes in each time that you break the law.
module-police-text = Un coche patrulla se acerca cada vez que os saltáis la ley.

## Deck: rules

# note: A name.
# en: Off the road
-rules-off-the-road = Fuera de la carretera

# note: A name.
# en: Through the cones
-rules-through-the-cones = Entre los conos

# note: The text of Through the cones.
# en: Whenever the car enters **Roadworks**, the Police Car moves **1 tile** toward it.
rules-through-the-cones-text = Cada vez que el coche entre en unas **Obras**, el Coche patrulla se mueve **1 loseta** hacia él.

## Deck: figures

# note: A name.
# en: Police Car
-figures-police-car = Coche patrulla
    .gender = m

## Deck: tiles

# note: A name, for: On leaving, if the instruction is in an odd slot, move the Police Car 1 tile toward the car.
# en: Traffic Light
-tiles-traffic-light = Semáforo
    .gender = m

# note: A name, for: On entering, if the gear is 2 or more, move the Police Car 1 tile toward the car.
# en: Speed Trap
-tiles-speed-camera = Radar
    .gender = m

## Deck: vehicle

# note: A name.
# en: Patrol
-vehicle-patrol = De patrulla

# note: The text of Patrol.
# en: If the Police Car is **next to** the car, it moves 1 tile **away**. Otherwise it moves 1 tile **closer**.
vehicle-patrol-text = Si el Coche patrulla está **junto al** coche, **se aleja** 1 loseta. Si no, **se acerca** 1 loseta.

# note: A name, for: For the rest of the round, meeting the Police Car has no effect.
# en: Lock Doors
-vehicle-lock-doors = Echar el seguro
