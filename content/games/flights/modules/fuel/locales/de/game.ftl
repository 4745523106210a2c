### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Fuel
module-fuel-name = Treibstoff

# note: What the module brings.
# en: Every tile burns fuel, and an empty plane falls.
module-fuel-text = Jedes Feld kostet Treibstoff, und mit leerem Tank geht es abwärts.

# note: A gauge, as it is written in mid-sentence.
# en: Fuel
-gauge-fuel = Tankfüllung
    .gender = f

## Deck: rules

# note: A name.
# en: Burning fuel
-rules-burning-fuel = Verbrauch

# note: The text of Burning fuel.
# en: For **each tile** that the plane enters, **lower the fuel** by 1, before that tile can fill the tank.
rules-burning-fuel-text = Für **jedes Feld**, das das Flugzeug betritt, **senkt die Tankfüllung** um 1, bevor das Feld den Tank füllen kann.

# note: A name.
# en: Filling up
-rules-filling-up = Volltanken

# note: A name.
# en: Falling
-rules-falling = Absacken

# note: The text of Falling.
# en: With **no fuel**, Elevator, Trim and cards that move **do nothing**. If a round ends like that, **lower the altitude** by 1, then move **1 tile forward**.
rules-falling-text = Bei **leerem Tank** bewirken „Höhenruder“, „Trimmen“ und Bewegungskarten **nichts**. Ist er am Rundenende leer, **senkt die Flughöhe** um 1 und fliegt **1 Feld vorwärts**.

## Deck: tiles

# note: A name, for: On entering, if the altitude is 1, set the fuel to 7.
# en: Stopover
-tiles-stopover = Tankstopp

## Deck: vehicle

# note: A name.
# en: Refuel
-vehicle-refuel = Tanken

# note: The text of Refuel.
# en: **Raise the fuel** by 2, or by 4 if the **altitude is 3 or more**.
vehicle-refuel-text = **Erhöht die Tankfüllung** um 2, auf **Flughöhe 3 oder mehr** um 4.
