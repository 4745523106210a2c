### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Fuel
module-fuel-name =

# note: What the module brings.
# en: Every tile burns fuel, and an empty plane falls.
module-fuel-text =

# note: A gauge, as it is written in mid-sentence.
# en: Fuel
-gauge-fuel =

## Deck: rules

# note: A name.
# en: Burning fuel
-rules-burning-fuel =

# note: A name.
# en: Filling up
-rules-filling-up =

# note: A name.
# en: Falling
-rules-falling =

# note: The text of Falling.
# en: With **no fuel**, Elevator, Trim and cards that move **do nothing**. If a round ends like that, **lower the altitude** by 1, then move **1 tile forward**.
rules-falling-text =

## Deck: tiles

# note: A name, for: On entering, if the altitude is 1, set the fuel to 7.
# en: Stopover
-tiles-stopover =

## Deck: vehicle

# note: A name.
# en: Refuel
-vehicle-refuel =

# note: The text of Refuel.
# en: **Raise the fuel** by 2, or by 4 if the **altitude is 3 or more**.
vehicle-refuel-text =
