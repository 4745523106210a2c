### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Fleet
module-fleet-name = Tabor

# note: What the module brings.
# en: Five trains at once, and still only one switch.
module-fleet-text = Pięć pociągów naraz i wciąż tylko jedna zwrotnica.

# note: Why not. It follows a colon.
# en: a hole could cut off a train for good
module-fleet-not-with-holes = dziura mogłaby na zawsze odciąć któryś pociąg

## Deck: figures

# note: A name.
# en: Mail Train
-figures-mail-train =
    { $case ->
        [gen] Składu z pocztą
        [ins] Składem z pocztą
        [loc] Składzie z pocztą
       *[nom] Skład z pocztą
    }
    .gender = m

# note: A name.
# en: Milk Train
-figures-milk-train =
    { $case ->
        [gen] Składu z mlekiem
        [ins] Składem z mlekiem
        [loc] Składzie z mlekiem
       *[nom] Skład z mlekiem
    }
    .gender = m

# note: A name.
# en: Grain Train
-figures-grain-train =
    { $case ->
        [gen] Składu ze zbożem
        [ins] Składem ze zbożem
        [loc] Składzie ze zbożem
       *[nom] Skład ze zbożem
    }
    .gender = m

# note: A name.
# en: Coal Train
-figures-coal-train =
    { $case ->
        [gen] Składu z węglem
        [ins] Składem z węglem
        [loc] Składzie z węglem
       *[nom] Skład z węglem
    }
    .gender = m

## The game

# note: A goal.
# en: To win, also bring **all four goods trains home**.
goal-to-win-also-bring-all-four-goods-trains- = Aby wygrać, doprowadźcie też **wszystkie cztery składy do baz**.

## Deck: tiles

# note: A name.
# en: Post Office
-tiles-post-office = Poczta

# note: A name.
# en: Dairy
-tiles-dairy = Mleczarnia

# note: A name.
# en: Granary
-tiles-granary = Spichlerz

# note: A name.
# en: Foundry
-tiles-foundry = Huta

## Deck: vehicle

# note: A name, for: Move 2 tiles forward.
# en: Full Steam
-vehicle-full-steam = Pełna para

# note: A name, for: Move 3 tiles forward.
# en: Express
-vehicle-express = Ekspres

# note: A name.
# en: Mail or Milk
-vehicle-mail-or-milk = Poczta lub mleko

# note: The text of Mail or Milk.
# en: Move the **Mail Train** or the **Milk Train** 2 tiles forward.
vehicle-mail-or-milk-text = Przesuńcie Skład **z pocztą** albo **z mlekiem** o 2 pola do przodu.

# note: A name.
# en: Grain or Coal
-vehicle-grain-or-coal = Zboże lub węgiel

# note: The text of Grain or Coal.
# en: Move the **Grain Train** or the **Coal Train** 2 tiles forward.
vehicle-grain-or-coal-text = Przesuńcie Skład **ze zbożem** albo **z węglem** o 2 pola do przodu.

# note: A name.
# en: Mail or Grain
-vehicle-mail-or-grain = Poczta lub zboże

# note: The text of Mail or Grain.
# en: Move the **Mail Train** or the **Grain Train** 2 tiles forward.
vehicle-mail-or-grain-text = Przesuńcie Skład **z pocztą** albo **ze zbożem** o 2 pola do przodu.

# note: A name.
# en: Milk or Coal
-vehicle-milk-or-coal = Mleko lub węgiel

# note: The text of Milk or Coal.
# en: Move the **Milk Train** or the **Coal Train** 2 tiles forward.
vehicle-milk-or-coal-text = Przesuńcie Skład **z mlekiem** albo **z węglem** o 2 pola do przodu.

# note: A name.
# en: Mail or Coal
-vehicle-mail-or-coal = Poczta lub węgiel

# note: The text of Mail or Coal.
# en: Move the **Mail Train** or the **Coal Train** 2 tiles forward.
vehicle-mail-or-coal-text = Przesuńcie Skład **z pocztą** albo **z węglem** o 2 pola do przodu.

# note: A name.
# en: Milk or Grain
-vehicle-milk-or-grain = Mleko lub zboże

# note: The text of Milk or Grain.
# en: Move the **Milk Train** or the **Grain Train** 2 tiles forward.
vehicle-milk-or-grain-text = Przesuńcie Skład **z mlekiem** albo **ze zbożem** o 2 pola do przodu.

# note: A name.
# en: Shunt
-vehicle-shunt = Przetaczanie

# note: The text of Shunt.
# en: Move **any one goods train** 1 tile forward.
vehicle-shunt-text = Przesuńcie **jeden dowolny skład** o 1 pole do przodu.

# note: A name.
# en: Run Round
-vehicle-run-round = Zmiana czoła

# note: The text of Run Round.
# en: Turn **one goods train** around, or **your own train**.
vehicle-run-round-text = Zawróćcie **jeden skład** albo **własny pociąg**.
