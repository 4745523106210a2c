### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Animals
module-animals-name =

# note: What the module brings.
# en: Cows stand on the line. Don't hit one, but let them hurry you along.
module-animals-text =

## Deck: rules

# note: A name.
# en: Hurry past
-rules-hurry-past =

# note: The text of Hurry past.
# en: After each instruction, if the train is **next to a Cow**, the start player may move it **1 tile forward**.
rules-hurry-past-text =

## Deck: figures

# note: A name.
# en: Cow
-figures-cow =

## Deck: tiles

# note: A name.
# en: Cattle Crossing
-tiles-cattle-crossing =

## Deck: vehicle

# note: A name.
# en: Wildlife
-vehicle-wildlife =

# note: The text of Wildlife.
# en: Move **one Cow 1 tile**, in any direction.
vehicle-wildlife-text =

# note: A name.
# en: Whistle
-vehicle-whistle =

# note: The text of Whistle.
# en: Each Cow **within 2 steps** of the train moves **1 tile away** from it.
vehicle-whistle-text =
