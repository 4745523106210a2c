### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: The game's name.
# en: Trains
game-name = Pociągi

# note: The game's tagline.
# en: One engine, one lever for every junction, and nobody quite sure who threw it last.
game-tagline = Jeden pociąg, jedna wajcha do wszystkich rozjazdów. Tylko kto ją ostatnio ruszał?

# note: A gauge, as it is written in mid-sentence.
# en: Switch
-gauge-switch =
    { $case ->
        [gen] zwrotnicy
        [acc] zwrotnicę
        [ins] zwrotnicą
        [loc] zwrotnicy
        [verb] points
       *[nom] zwrotnica
    }
    .gender = f

## Deck: tiles

# note: A name, for: The train starts here.
# en: Depot
-tiles-depot = Parowozownia

# note: A name, for: End an instruction here to take this station.
# en: Station Meadow
-tiles-station-meadow = Stacja Łąka

# note: A name, for: End an instruction here to take this station.
# en: Station Market
-tiles-station-market = Stacja Rynek

# note: A name, for: End an instruction here to take this station.
# en: Station Mine
-tiles-station-mine = Stacja Kopalnia

# note: A name, for: End an instruction here to take this station.
# en: Station Mill
-tiles-station-mill = Stacja Młyn

# note: A name, for: End an instruction here to take this station.
# en: Station Lake
-tiles-station-lake = Stacja Jezioro

# note: A name.
# en: Crossing
-tiles-crossing = Węzeł

# note: A name.
# en: Points Left
-tiles-points-left = Rozjazd lewy

# note: A name.
# en: Points Right
-tiles-points-right = Rozjazd prawy

# note: A name.
# en: Curve
-tiles-curve = Łuk

# note: A name.
# en: Straight
-tiles-straight = Prosta

# note: A name, for: On entering, take 1 damage.
# en: Rockfall
-tiles-rockfall = Osuwisko

# note: A name, for: On entering, flip the switch.
# en: Signal Box
-tiles-signal-box = Nastawnia

# note: A name, for: On entering, turn to any exit.
# en: Turntable
-tiles-turntable = Obrotnica

## Deck: vehicle

# note: A name, for: Move 1 tile forward.
# en: Steam
-vehicle-steam = Para

# note: A name, for: Move 2 tiles forward.
# en: Full Steam
-vehicle-full-steam = Pełna para

# note: A name, for: Move 3 tiles forward.
# en: Express
-vehicle-express = Ekspres

# note: A name, for: Turn around.
# en: Reverse
-vehicle-reverse = Nawrót

# note: A name, for: Flip the switch.
# en: Throw the Switch
-vehicle-throw-switch = Wajcha

# note: A name, for: You may rotate 1 unoccupied tile next to the train.
# en: Track Crew
-vehicle-track-crew = Ekipa torowa

## Deck: health

# note: A name, for: After each round, flip the switch.
# en: Loose Lever
-health-loose-lever = Luźna wajcha

# note: A name, for: Cards that change the switch can't go in an even slot.
# en: Frozen Points
-health-frozen-points = Lód w zwrotnicy

# note: A name, for: Whenever you take a station, flip the switch.
# en: All Change
-health-all-change = Przesiadka

# note: A name, for: Whoever takes the last turn must play a card that moves, if able.
# en: Stoked Boiler
-health-stoked-boiler = Rozgrzany kocioł

# note: A name, for: After each round, if the train is where it began the round, take 1 damage.
# en: Strict Timetable
-health-strict-timetable = Napięty rozkład

## Terms

# note: What the vehicle is called, in mid-sentence.
# en: train
-term-train =
    { $case ->
        [gen] pociągu
        [ins] pociągiem
        [loc] pociągu
       *[nom] pociąg
    }
    .gender = m

# note: What the collectible is called, in mid-sentence.
# en: station
-term-station =
    { $case ->
        [gen] stacji
        [acc] stację
        [ins] stacją
        [loc] stacji
       *[nom] stacja
    }
    .gender = f

# note: What the collectibles are called, in mid-sentence.
# en: stations
-term-stations =
    { $case ->
        [gen] stacji
       *[nom] stacje
    }
