### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Fleet
module-fleet-name =

# note: What the module brings.
# en: Five trains at once, and still only one switch.
module-fleet-text =

# note: Why not. It follows a colon.
# en: a hole could cut off a train for good
module-fleet-not-with-holes =

## Deck: figures

# note: A name.
# en: Mail Train
-figures-mail-train =

# note: A name.
# en: Milk Train
-figures-milk-train =

# note: A name.
# en: Grain Train
-figures-grain-train =

# note: A name.
# en: Coal Train
-figures-coal-train =

## The game

# note: A goal.
# en: To win, also bring **all four goods trains home**.
goal-to-win-also-bring-all-four-goods-trains- =

## Deck: tiles

# note: A name.
# en: Post Office
-tiles-post-office =

# note: A name.
# en: Dairy
-tiles-dairy =

# note: A name.
# en: Granary
-tiles-granary =

# note: A name.
# en: Foundry
-tiles-foundry =

## Deck: vehicle

# note: A name, for: Move 2 tiles forward.
# en: Full Steam
-vehicle-full-steam =

# note: A name, for: Move 3 tiles forward.
# en: Express
-vehicle-express =

# note: A name.
# en: Mail or Milk
-vehicle-mail-or-milk =

# note: The text of Mail or Milk.
# en: Move the **Mail Train** or the **Milk Train** 2 tiles forward.
vehicle-mail-or-milk-text =

# note: A name.
# en: Grain or Coal
-vehicle-grain-or-coal =

# note: The text of Grain or Coal.
# en: Move the **Grain Train** or the **Coal Train** 2 tiles forward.
vehicle-grain-or-coal-text =

# note: A name.
# en: Mail or Grain
-vehicle-mail-or-grain =

# note: The text of Mail or Grain.
# en: Move the **Mail Train** or the **Grain Train** 2 tiles forward.
vehicle-mail-or-grain-text =

# note: A name.
# en: Milk or Coal
-vehicle-milk-or-coal =

# note: The text of Milk or Coal.
# en: Move the **Milk Train** or the **Coal Train** 2 tiles forward.
vehicle-milk-or-coal-text =

# note: A name.
# en: Mail or Coal
-vehicle-mail-or-coal =

# note: The text of Mail or Coal.
# en: Move the **Mail Train** or the **Coal Train** 2 tiles forward.
vehicle-mail-or-coal-text =

# note: A name.
# en: Milk or Grain
-vehicle-milk-or-grain =

# note: The text of Milk or Grain.
# en: Move the **Milk Train** or the **Grain Train** 2 tiles forward.
vehicle-milk-or-grain-text =

# note: A name.
# en: Shunt
-vehicle-shunt =

# note: The text of Shunt.
# en: Move **any one goods train** 1 tile forward.
vehicle-shunt-text =

# note: A name.
# en: Run Round
-vehicle-run-round =

# note: The text of Run Round.
# en: Turn **one goods train** around, or **your own train**.
vehicle-run-round-text =
