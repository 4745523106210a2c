### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Fleet
module-fleet-name = Flota

# note: What the module brings.
# en: Five trains at once, and still only one switch.
module-fleet-text = Cinco trenes a la vez, y sigue habiendo una sola aguja.

# note: Why not. It follows a colon.
# en: a hole could cut off a train for good
module-fleet-not-with-holes = un agujero podría aislar un tren para siempre

## Deck: figures

# note: A name.
# en: Mail Train
-figures-mail-train = Tren correo
    .gender = m

# note: A name.
# en: Milk Train
-figures-milk-train = Tren lechero
    .gender = m

# note: A name.
# en: Grain Train
-figures-grain-train = Tren triguero
    .gender = m

# note: A name.
# en: Coal Train
-figures-coal-train = Tren carbonero
    .gender = m

## The game

# note: A goal.
# en: To win, also bring **all four goods trains home**.
goal-to-win-also-bring-all-four-goods-trains- = Para ganar, llevad además **los cuatro trenes de mercancías a su meta**.

## Deck: tiles

# note: A name.
# en: Post Office
-tiles-post-office = Correos
    .gender = m

# note: A name.
# en: Dairy
-tiles-dairy = Lechería
    .gender = f

# note: A name.
# en: Granary
-tiles-granary = Granero
    .gender = m

# note: A name.
# en: Foundry
-tiles-foundry = Fundición
    .gender = f

## Deck: vehicle

# note: A name, for: Move 2 tiles forward.
# en: Full Steam
-vehicle-full-steam = A todo vapor

# note: A name, for: Move 3 tiles forward.
# en: Express
-vehicle-express = Expreso

# note: A name.
# en: Mail or Milk
-vehicle-mail-or-milk = Correo o leche

# note: The text of Mail or Milk.
# en: Move the **Mail Train** or the **Milk Train** 2 tiles forward.
vehicle-mail-or-milk-text = Avanzad 2 losetas el **Tren correo** o el **Tren lechero**.

# note: A name.
# en: Grain or Coal
-vehicle-grain-or-coal = Trigo o carbón

# note: The text of Grain or Coal.
# en: Move the **Grain Train** or the **Coal Train** 2 tiles forward.
vehicle-grain-or-coal-text = Avanzad 2 losetas el **Tren triguero** o el **Tren carbonero**.

# note: A name.
# en: Mail or Grain
-vehicle-mail-or-grain = Correo o trigo

# note: The text of Mail or Grain.
# en: Move the **Mail Train** or the **Grain Train** 2 tiles forward.
vehicle-mail-or-grain-text = Avanzad 2 losetas el **Tren correo** o el **Tren triguero**.

# note: A name.
# en: Milk or Coal
-vehicle-milk-or-coal = Leche o carbón

# note: The text of Milk or Coal.
# en: Move the **Milk Train** or the **Coal Train** 2 tiles forward.
vehicle-milk-or-coal-text = Avanzad 2 losetas el **Tren lechero** o el **Tren carbonero**.

# note: A name.
# en: Mail or Coal
-vehicle-mail-or-coal = Correo o carbón

# note: The text of Mail or Coal.
# en: Move the **Mail Train** or the **Coal Train** 2 tiles forward.
vehicle-mail-or-coal-text = Avanzad 2 losetas el **Tren correo** o el **Tren carbonero**.

# note: A name.
# en: Milk or Grain
-vehicle-milk-or-grain = Leche o trigo

# note: The text of Milk or Grain.
# en: Move the **Milk Train** or the **Grain Train** 2 tiles forward.
vehicle-milk-or-grain-text = Avanzad 2 losetas el **Tren lechero** o el **Tren triguero**.

# note: A name.
# en: Shunt
-vehicle-shunt = Maniobra

# note: The text of Shunt.
# en: Move **any one goods train** 1 tile forward.
vehicle-shunt-text = Avanzad 1 loseta **un tren de mercancías cualquiera**.

# note: A name.
# en: Run Round
-vehicle-run-round = Cambio de sentido

# note: The text of Run Round.
# en: Turn **one goods train** around, or **your own train**.
vehicle-run-round-text = Dad media vuelta a **un tren de mercancías** o a **vuestro tren**.
