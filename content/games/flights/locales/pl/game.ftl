### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: The game's name.
# en: Flights
game-name = Samoloty

# note: The game's tagline.
# en: Over the mountains and down to the runway, if only someone would mind the altitude.
game-tagline = Ponad górami i prosto na pas, gdyby tylko ktoś pilnował wysokości.

# note: A gauge, as it is written in mid-sentence.
# en: Altitude
-gauge-altitude =
    { $case ->
        [gen] pułapu
        [ins] pułapem
        [loc] pułapie
       *[nom] pułap
    }
    .gender = m

## Deck: tiles

# note: A name, for: The plane starts here.
# en: Airfield
-tiles-airfield = Aeroklub

# note: A name, for: Enter at height 1 to take this airport.
# en: Airport Lake
-tiles-airport-lake = Lotnisko Jezioro

# note: A name, for: Enter at height 2 to take this airport.
# en: Airport Town
-tiles-airport-town = Lotnisko Miasto

# note: A name, for: Enter at height 2 to take this airport.
# en: Airport Forest
-tiles-airport-forest = Lotnisko Bór

# note: A name, for: Enter at height 3 to take this airport.
# en: Airport Mesa
-tiles-airport-mesa = Lotnisko Skała

# note: A name, for: Enter at height 4 to take this airport.
# en: Airport Summit
-tiles-airport-summit = Lotnisko Turnia

# note: A name.
# en: Fields
-tiles-fields = Łąki

# note: A name, for: Enter only from above height 1.
# en: Woods
-tiles-woods = Las

# note: A name, for: Enter only from above height 2.
# en: Hills
-tiles-hills = Wzgórza

# note: A name, for: Enter only from above height 3.
# en: Ridge
-tiles-ridge = Grań

# note: A name, for: Enter only from above height 4.
# en: Peak
-tiles-peak = Szczyt

# note: A name, for: On entering, take 1 damage.
# en: Storm
-tiles-storm = Burza

# note: A name, for: On entering, raise the altitude by 1.
# en: Thermal
-tiles-thermal = Prąd wznoszący

## Deck: vehicle

# note: A name, for: Move 1 tile forward.
# en: Fly
-vehicle-fly = Lot

# note: A name, for: Move 1 tile forward, at any height.
# en: Stunt
-vehicle-stunt = Akrobacja

# note: A name, for: Turn 90° left.
# en: Bank Left
-vehicle-bank-left = Zwrot w lewo

# note: A name, for: Turn 90° right.
# en: Bank Right
-vehicle-bank-right = Zwrot w prawo

# note: A name, for: In an odd slot, raise the altitude by 1; in an even one, lower the altitude by 1.
# en: Elevator
-vehicle-elevator = Ster wysokości

# note: A name, for: Raise or lower the altitude by 1.
# en: Trim
-vehicle-trim = Trymer

## Deck: health

# note: A name, for: After each round, if the altitude is 3 or more, lower the altitude by 1.
# en: Iced Wings
-health-iced-wings = Lód na skrzydłach

# note: A name, for: After each round, if the altitude is 5, take 1 damage.
# en: Thin Air
-health-thin-air = Rzadkie powietrze

# note: A name, for: Whenever you take an airport, set the altitude to 4.
# en: Steep Take-Off
-health-steep-take-off = Stromy start

# note: A name, for: Cards that change the altitude can't go in the first or last slot.
# en: Jammed Flaps
-health-jammed-flaps = Zacięte klapy

# note: A name, for: After each round, if the plane faces the way it began the round, turn 90° right.
# en: Crosswind
-health-crosswind = Boczny wiatr

## Terms

# note: What the vehicle is called, in mid-sentence.
# en: plane
-term-plane =
    { $case ->
        [gen] samolotu
        [ins] samolotem
        [loc] samolocie
       *[nom] samolot
    }
    .gender = m

# note: What the collectible is called, in mid-sentence.
# en: airport
-term-airport =
    { $case ->
        [gen] lotniska
        [ins] lotniskiem
        [loc] lotnisku
       *[nom] lotnisko
    }
    .gender = n

# note: What the collectibles are called, in mid-sentence.
# en: airports
-term-airports =
    { $case ->
        [gen] lotnisk
       *[nom] lotniska
    }
