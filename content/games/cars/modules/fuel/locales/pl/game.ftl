### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Fuel
module-fuel-name = Paliwo

# note: What the module brings.
# en: The higher the gear, the sooner the tank runs dry.
module-fuel-text = Im wyższy bieg, tym szybciej pustoszeje bak.

# note: A gauge, as it is written in mid-sentence.
# en: Fuel
-gauge-fuel =
    { $case ->
        [gen] poziomu paliwa
        [ins] poziomem paliwa
        [loc] poziomie paliwa
       *[nom] poziom paliwa
    }
    .gender = m

## Deck: rules

# note: A name.
# en: Burning fuel
-rules-burning-fuel = Spalanie

# note: The text of Burning fuel.
# en: After each round, **lower the fuel by the gear**. Reverse burns 1.
rules-burning-fuel-text = Po każdej rundzie **zmniejszcie poziom paliwa o numer biegu**. Wsteczny spala 1.

# note: A name.
# en: Running dry
-rules-running-dry = Pusty bak

## Deck: tiles

# note: A name, for: On entering, set the fuel to 10.
# en: Gas Station
-tiles-gas-station = Stacja paliw

## Deck: vehicle

# note: A name.
# en: Refuel
-vehicle-refuel = Tankowanie

# note: The text of Refuel.
# en: **Raise the fuel** by 2. If the tank was already **full**, take **1 damage**.
vehicle-refuel-text = **Zwiększcie poziom paliwa** o 2. Jeśli bak był już **pełny**, otrzymujecie **1 uszkodzenie**.
