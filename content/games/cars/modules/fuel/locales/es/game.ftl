### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Fuel
module-fuel-name = Gasolina

# note: What the module brings.
# en: The higher the gear, the sooner the tank runs dry.
module-fuel-text = Cuanto más alta la marcha, antes se vacía el depósito.

# note: A gauge, as it is written in mid-sentence.
# en: Fuel
-gauge-fuel = gasolina
    .gender = f

## Deck: rules

# note: A name.
# en: Burning fuel
-rules-burning-fuel = Consumo

# note: The text of Burning fuel.
# en: After each round, **lower the fuel by the gear**. Reverse burns 1.
rules-burning-fuel-text = Tras cada ronda, **reducid la gasolina tanto como indique la marcha**. La marcha atrás gasta 1.

# note: A name.
# en: Running dry
-rules-running-dry = Depósito vacío

## Deck: tiles

# note: A name, for: On entering, set the fuel to 10.
# en: Gas Station
-tiles-gas-station = Gasolinera
    .gender = f

## Deck: vehicle

# note: A name.
# en: Refuel
-vehicle-refuel = Repostar

# note: The text of Refuel.
# en: **Raise the fuel** by 2. If the tank was already **full**, take **1 damage**.
vehicle-refuel-text = **Aumentad la gasolina** en 2. Si el depósito ya estaba **lleno**, sufrid **1 de daño**.
