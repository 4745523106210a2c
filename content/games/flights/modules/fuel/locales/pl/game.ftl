### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Fuel
module-fuel-name = Paliwo

# note: What the module brings.
# en: Every tile burns fuel, and an empty plane falls.
module-fuel-text = Każde pole kosztuje paliwo, a samolot bez paliwa spada.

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
# en: For **each tile** that the plane enters, **lower the fuel** by 1, before that tile can fill the tank.
rules-burning-fuel-text = Za **każdy kafelek**, na który wchodzi samolot, **zmniejszcie poziom paliwa** o 1, zanim ten kafelek napełni bak.

# note: A name.
# en: Filling up
-rules-filling-up = Do pełna

# note: A name.
# en: Falling
-rules-falling = Spadanie

# note: The text of Falling.
# en: With **no fuel**, Elevator, Trim and cards that move **do nothing**. If a round ends like that, **lower the altitude** by 1, then move **1 tile forward**.
rules-falling-text = **Bez paliwa** Ster wysokości, Trymer i karty ruchu **nie działają**. Jeśli tak kończy się runda, **zmniejszcie pułap** o 1, a potem przesuńcie samolot o **1 pole do przodu**.

## Deck: tiles

# note: A name, for: On entering, if the altitude is 1, set the fuel to 7.
# en: Stopover
-tiles-stopover = Lądowisko

## Deck: vehicle

# note: A name.
# en: Refuel
-vehicle-refuel = Tankowanie

# note: The text of Refuel.
# en: **Raise the fuel** by 2, or by 4 if the **altitude is 3 or more**.
vehicle-refuel-text = **Zwiększcie poziom paliwa** o 2, a na **pułapie 3 lub wyższym** – o 4.
