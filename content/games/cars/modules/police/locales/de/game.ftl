### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Police
module-police-name = Polizei

# note: What the module brings.
# en: A police car closes in each time that you break the law.
module-police-text = Bei jedem Verstoß rückt ein Polizeiauto näher.

## Deck: rules

# note: A name.
# en: Off the road
-rules-off-the-road = Querfeldein

# note: A name.
# en: Through the cones
-rules-through-the-cones = Durch die Absperrung

# note: The text of Through the cones.
# en: Whenever the car enters **Roadworks**, the Police Car moves **1 tile** toward it.
rules-through-the-cones-text = Immer wenn euer Auto eine **Baustelle** betritt, fährt das Polizeiauto **1 Feld** darauf zu.

## Deck: figures

# note: A name.
# en: Police Car
-figures-police-car = Polizeiauto
    .gender = n

## Deck: tiles

# note: A name, for: On leaving, if the instruction is in an odd slot, move the Police Car 1 tile toward the car.
# en: Traffic Light
-tiles-traffic-light = Ampel

# note: A name, for: On entering, if the gear is 2 or more, move the Police Car 1 tile toward the car.
# en: Speed Trap
-tiles-speed-camera = Radarfalle

## Deck: vehicle

# note: A name.
# en: Patrol
-vehicle-patrol = Streife

# note: The text of Patrol.
# en: If the Police Car is **next to** the car, it moves 1 tile **away**. Otherwise it moves 1 tile **closer**.
vehicle-patrol-text = Steht das Polizeiauto **neben** euch, fährt es 1 Feld **weg**. Sonst kommt es 1 Feld **näher**.

# note: A name, for: For the rest of the round, meeting the Police Car has no effect.
# en: Lock Doors
-vehicle-lock-doors = Türen verriegeln
