### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Fuel
module-fuel-name = Combustible

# note: What the module brings.
# en: Every tile burns fuel, and an empty plane falls.
module-fuel-text = Cada loseta gasta combustible, y un avión sin él se cae.

# note: A gauge, as it is written in mid-sentence.
# en: Fuel
-gauge-fuel = combustible
    .gender = m

## Deck: rules

# note: A name.
# en: Burning fuel
-rules-burning-fuel = Consumo

# note: The text of Burning fuel.
# en: For **each tile** that the plane enters, **lower the fuel** by 1, before that tile can fill the tank.
rules-burning-fuel-text = Por **cada loseta** en la que entre el avión, **reducid el combustible** en 1, antes de que esa loseta pueda llenar el depósito.

# note: A name.
# en: Filling up
-rules-filling-up = Depósito lleno

# note: A name.
# en: Falling
-rules-falling = Caída

# note: The text of Falling.
# en: With **no fuel**, Elevator, Trim and cards that move **do nothing**. If a round ends like that, **lower the altitude** by 1, then move **1 tile forward**.
rules-falling-text = **Sin combustible**, Sube y baja, Ajuste y las cartas de movimiento **no hacen nada**. Si una ronda termina así, **reducid la altitud** en 1 y luego **avanzad 1 loseta**.

## Deck: tiles

# note: A name, for: On entering, if the altitude is 1, set the fuel to 7.
# en: Stopover
-tiles-stopover = Escala
    .gender = f

## Deck: vehicle

# note: A name.
# en: Refuel
-vehicle-refuel = Repostar

# note: The text of Refuel.
# en: **Raise the fuel** by 2, or by 4 if the **altitude is 3 or more**.
vehicle-refuel-text = **Aumentad el combustible** en 2, o en 4 si **la altitud está en 3 o más**.
