### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Birds
module-birds-name = Vögel

# note: What the module brings.
# en: Geese, an airship and a tornado circle the airports.
module-birds-text = Gänse, ein Luftschiff und ein Tornado umkreisen die Flughäfen.

## Deck: rules

# note: A name.
# en: Riding the slopes
-rules-riding-the-slopes = Hangwind

# note: The text of Riding the slopes.
# en: At the round's end, move each of the three to the tile next to it that **differs most in height** from its own. In a tie, go north, or else east, south or west.
rules-riding-the-slopes-text = Am Rundenende zieht jede der drei Figuren auf das Nachbarfeld mit dem **größten Höhenunterschied** zu ihrem Feld. Bei Gleichstand: Norden vor Osten vor Süden vor Westen.

## Deck: figures

# note: A name.
# en: Flock
-figures-flock = Schwarm
    .gender = m

# note: The text of Flock.
# en: When it meets the plane, take **1 damage** and **end the round**.
figures-flock-text = Begegnet er dem Flugzeug, nehmt **1 Schaden** und **beendet die Runde**.

# note: A name.
# en: Airship
-figures-airship = Luftschiff
    .gender = n

# note: The text of Airship.
# en: When it meets the plane at **altitude 3 or more**, **end the round**.
figures-airship-text = Begegnet es dem Flugzeug auf **Flughöhe 3 oder mehr**, **beendet die Runde**.

# note: A name.
# en: Tornado
-figures-tornado = Tornado
    .gender = m

# note: The text of Tornado.
# en: When it meets the plane at **altitude 2 or less**, take **1 damage**.
figures-tornado-text = Begegnet er dem Flugzeug auf **Flughöhe 2 oder weniger**, nehmt **1 Schaden**.

## Deck: vehicle

# note: A name.
# en: Horn
-vehicle-horn = Hupe

# note: The text of Horn.
# en: For the rest of the round, the **Flock** and the **Airship** have **no effect**. You may move **1 tile forward**.
vehicle-horn-text = Bis zum Rundenende haben **Schwarm** und **Luftschiff keine Wirkung**. Ihr dürft **1 Feld vorwärts** fliegen.
