### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Birds
module-birds-name = Aves

# note: What the module brings.
# en: Geese, an airship and a tornado circle the airports.
module-birds-text = Unos gansos, un dirigible y un tornado rondan los aeropuertos.

## Deck: rules

# note: A name.
# en: Riding the slopes
-rules-riding-the-slopes = Por las laderas

# note: The text of Riding the slopes.
# en: At the round's end, move each of the three to the tile next to it that **differs most in height** from its own. In a tie, go north, or else east, south or west.
rules-riding-the-slopes-text = Al final de la ronda, moved cada una de las tres figuras a la loseta adyacente con **más diferencia de altura** respecto a la suya. Los empates se deciden en este orden: norte, este, sur, oeste.

## Deck: figures

# note: A name.
# en: Flock
-figures-flock = Bandada
    .gender = f

# note: The text of Flock.
# en: When it meets the plane, take **1 damage** and **end the round**.
figures-flock-text = Si se encuentra con el avión, sufrid **1 de daño** y **terminad la ronda**.

# note: A name.
# en: Airship
-figures-airship = Dirigible
    .gender = m

# note: The text of Airship.
# en: When it meets the plane at **altitude 3 or more**, **end the round**.
figures-airship-text = Si se encuentra con el avión a **altitud 3 o más**, **terminad la ronda**.

# note: A name.
# en: Tornado
-figures-tornado = Tornado
    .gender = m

# note: The text of Tornado.
# en: When it meets the plane at **altitude 2 or less**, take **1 damage**.
figures-tornado-text = Si se encuentra con el avión a **altitud 2 o menos**, sufrid **1 de daño**.

## Deck: vehicle

# note: A name.
# en: Horn
-vehicle-horn = Bocina

# note: The text of Horn.
# en: For the rest of the round, the **Flock** and the **Airship** have **no effect**. You may move **1 tile forward**.
vehicle-horn-text = Durante el resto de la ronda, la **Bandada** y el **Dirigible** **no tienen efecto**. Podéis **avanzar 1 loseta**.
