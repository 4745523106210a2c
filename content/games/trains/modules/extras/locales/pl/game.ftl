### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Extras
module-extras-name = Ekstra

# note: What the module brings.
# en: Action and time cards about points, signals and timetables.
module-extras-text = Karty akcji i czasu o zwrotnicach, semaforach i rozkładach jazdy.

## Deck: action

# note: A name, for: Flip the switch.
# en: Pull the Lever
-action-pull-the-lever = Za wajchę

# note: A name.
# en: Inch Along
-action-inch-along = Powolutku

# note: The text of Inch Along.
# en: Move **1 or 2 tiles forward**.
action-inch-along-text = Przesuńcie pociąg o **1 lub 2 pola do przodu**.

# note: A name, for: Move 2 tiles backward.
# en: Set Back
-action-set-back = Cofanie

# note: A name, for: End the round. Waiting instructions are not carried out.
# en: Emergency Cord
-action-emergency-cord = Hamulec awaryjny

# note: A name, for: Move forward until stopped. Stop unharmed before the edge or an obstacle, or on a station.
# en: Non-Stop
-action-non-stop = Bez postoju

# note: A name, for: Take 1 station within 1 step.
# en: Mail Hook
-action-mail-hook = Hak pocztowy

# note: A name, for: You may swap 2 tiles next to the train. Neither may be a station, or have a piece on it.
# en: Track Layers
-action-track-layers = Układanie torów

# note: A name.
# en: Buffer Stops
-action-buffer-stops = Kozioł oporowy

# note: The text of Buffer Stops.
# en: Play **face up**. For the rest of the round, running **off the track or the map** costs **no damage**.
action-buffer-stops-text = Zagraj **odkrytą**. Do końca rundy próba wyjechania **poza tor lub mapę nie powoduje uszkodzeń**.

## Deck: time

# note: A name, for: You may discard 1 time card to set the switch to any value, then turn to any exit.
# en: Tip the Signalman
-time-tip-the-signalman = Znajomy dróżnik

# note: A name, for: You may discard 1 time card to jump to the starting tile, then repair 1 damage.
# en: Back to the Shed
-time-back-to-the-shed = Do zajezdni

# note: A name, for: You may discard 1 time card. If you do, then this round, Rockfall tiles have no effect on the train.
# en: Rock Plow
-time-rock-plow = Pług

# note: A name, for: This round, Throw the Switch cards do nothing.
# en: Signal Failure
-time-signal-failure = Awaria semafora

# note: A name, for: This round, Express cards do nothing.
# en: Leaves on the Line
-time-leaves-on-the-line = Liście na torach

# note: A name, for: This round, Steam cards are carried out twice.
# en: Good Coal
-time-good-coal = Dobry węgiel

# note: A name, for: At the round's end, if the train has entered the starting tile, regain 2 time cards.
# en: Shift Change
-time-shift-change = Nowa zmiana

# note: A name, for: Before or after the round, flip the switch.
# en: Crossed Wires
-time-crossed-wires = Zwarcie

# note: A name, for: Before or after the round, move 1 tile backward.
# en: Rolling Back
-time-rolling-back = Staczanie się

# note: A name, for: Before or after the round, you may rotate 1 unoccupied tile next to the train.
# en: Night Works
-time-night-works = Nocne roboty
