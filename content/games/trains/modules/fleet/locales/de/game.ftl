### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Fleet
module-fleet-name = Flotte

# note: What the module brings.
# en: Five trains at once, and still only one switch.
module-fleet-text = Fünf Züge zugleich, und immer noch nur ein Weichenhebel.

# note: Why not. It follows a colon.
# en: a hole could cut off a train for good
module-fleet-not-with-holes = ein Loch könnte einen Zug für immer abschneiden

## Deck: figures

# note: A name.
# en: Mail Train
-figures-mail-train = Postzug
    .gender = m

# note: A name.
# en: Milk Train
-figures-milk-train = Milchzug
    .gender = m

# note: A name.
# en: Grain Train
-figures-grain-train = Kornzug
    .gender = m

# note: A name.
# en: Coal Train
-figures-coal-train = Kohlezug
    .gender = m

## The game

# note: A goal.
# en: To win, also bring **all four goods trains home**.
goal-to-win-also-bring-all-four-goods-trains- = Zum Sieg müsst ihr auch **alle vier Güterzüge nach Hause** bringen.

## Deck: tiles

# note: A name.
# en: Post Office
-tiles-post-office = Postamt

# note: A name.
# en: Dairy
-tiles-dairy = Molkerei

# note: A name.
# en: Granary
-tiles-granary = Kornspeicher

# note: A name.
# en: Foundry
-tiles-foundry = Gießerei

## Deck: vehicle

# note: A name, for: Move 2 tiles forward.
# en: Full Steam
-vehicle-full-steam = Volldampf

# note: A name, for: Move 3 tiles forward.
# en: Express
-vehicle-express = Express

# note: A name.
# en: Mail or Milk
-vehicle-mail-or-milk = Post oder Milch

# note: The text of Mail or Milk.
# en: Move the **Mail Train** or the **Milk Train** 2 tiles forward.
vehicle-mail-or-milk-text = Bewegt den **Postzug** oder den **Milchzug** 2 Felder vorwärts.

# note: A name.
# en: Grain or Coal
-vehicle-grain-or-coal = Korn oder Kohle

# note: The text of Grain or Coal.
# en: Move the **Grain Train** or the **Coal Train** 2 tiles forward.
vehicle-grain-or-coal-text = Bewegt den **Kornzug** oder den **Kohlezug** 2 Felder vorwärts.

# note: A name.
# en: Mail or Grain
-vehicle-mail-or-grain = Post oder Korn

# note: The text of Mail or Grain.
# en: Move the **Mail Train** or the **Grain Train** 2 tiles forward.
vehicle-mail-or-grain-text = Bewegt den **Postzug** oder den **Kornzug** 2 Felder vorwärts.

# note: A name.
# en: Milk or Coal
-vehicle-milk-or-coal = Milch oder Kohle

# note: The text of Milk or Coal.
# en: Move the **Milk Train** or the **Coal Train** 2 tiles forward.
vehicle-milk-or-coal-text = Bewegt den **Milchzug** oder den **Kohlezug** 2 Felder vorwärts.

# note: A name.
# en: Mail or Coal
-vehicle-mail-or-coal = Post oder Kohle

# note: The text of Mail or Coal.
# en: Move the **Mail Train** or the **Coal Train** 2 tiles forward.
vehicle-mail-or-coal-text = Bewegt den **Postzug** oder den **Kohlezug** 2 Felder vorwärts.

# note: A name.
# en: Milk or Grain
-vehicle-milk-or-grain = Milch oder Korn

# note: The text of Milk or Grain.
# en: Move the **Milk Train** or the **Grain Train** 2 tiles forward.
vehicle-milk-or-grain-text = Bewegt den **Milchzug** oder den **Kornzug** 2 Felder vorwärts.

# note: A name.
# en: Shunt
-vehicle-shunt = Rangieren

# note: The text of Shunt.
# en: Move **any one goods train** 1 tile forward.
vehicle-shunt-text = Bewegt **einen beliebigen Güterzug** 1 Feld vorwärts.

# note: A name.
# en: Run Round
-vehicle-run-round = Lok umsetzen

# note: The text of Run Round.
# en: Turn **one goods train** around, or **your own train**.
vehicle-run-round-text = Wendet **einen Güterzug** oder **euren eigenen Zug**.
