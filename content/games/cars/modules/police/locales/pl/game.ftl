### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Police
module-police-name = Policja

# note: What the module brings.
# en: A police car closes in each time that you break the law.
module-police-text = Radiowóz zbliża się za każdym razem, gdy łamiecie przepisy.

## Deck: rules

# note: A name.
# en: Off the road
-rules-off-the-road = Poza drogą

# note: A name.
# en: Through the cones
-rules-through-the-cones = Przez pachołki

# note: The text of Through the cones.
# en: Whenever the car enters **Roadworks**, the Police Car moves **1 tile** toward it.
rules-through-the-cones-text = Gdy auto wjeżdża na **Wykopy**, Radiowóz zbliża się do niego o **1 pole**.

## Deck: figures

# note: A name.
# en: Police Car
-figures-police-car =
    { $case ->
        [gen] Radiowozu
        [ins] Radiowozem
        [loc] Radiowozie
       *[nom] Radiowóz
    }
    .gender = m

## Deck: tiles

# note: A name, for: On leaving, if the instruction is in an odd slot, move the Police Car 1 tile toward the car.
# en: Traffic Light
-tiles-traffic-light = Światła

# note: A name, for: On entering, if the gear is 2 or more, move the Police Car 1 tile toward the car.
# en: Speed Trap
-tiles-speed-camera = Radar

## Deck: vehicle

# note: A name.
# en: Patrol
-vehicle-patrol = Patrol

# note: The text of Patrol.
# en: If the Police Car is **next to** the car, it moves 1 tile **away**. Otherwise it moves 1 tile **closer**.
vehicle-patrol-text = Jeśli Radiowóz jest **obok** auta, **oddala się** o 1 pole. Inaczej **zbliża się** o 1 pole.

# note: A name, for: For the rest of the round, meeting the Police Car has no effect.
# en: Lock Doors
-vehicle-lock-doors = Blokada drzwi
