### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Animals
module-animals-name = Animales

# note: What the module brings.
# en: Cows stand on the line. Don't hit one, but let them hurry you along.
module-animals-text = Hay vacas en la vía. No las atropelléis, pero aprovechad para acelerar a su lado.

## Deck: rules

# note: A name.
# en: Hurry past
-rules-hurry-past = Pasar deprisa

# note: The text of Hurry past.
# en: After each instruction, if the train is **next to a Cow**, whoever played that card may move the train **1 tile forward**.
rules-hurry-past-text = Tras cada instrucción, si el tren está **junto a una Vaca**, quien jugó esa carta puede hacerlo **avanzar 1 loseta**.

## Deck: figures

# note: A name.
# en: Cow
-figures-cow = Vaca
    .gender = f

## Deck: tiles

# note: A name.
# en: Cattle Crossing
-tiles-cattle-crossing = Paso de ganado
    .gender = m

## Deck: vehicle

# note: A name.
# en: Wildlife
-vehicle-wildlife = Ganado suelto

# note: The text of Wildlife.
# en: Move **one Cow 1 tile**, in any direction.
vehicle-wildlife-text = Moved **una Vaca 1 loseta**, en cualquier dirección.

# note: A name.
# en: Whistle
-vehicle-whistle = Silbato

# note: The text of Whistle.
# en: Each Cow **within 2 steps** of the train moves **1 tile away** from it.
vehicle-whistle-text = Cada Vaca **a 2 pasos o menos** del tren **se aleja 1 loseta** de él.
