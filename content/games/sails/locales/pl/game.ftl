### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: The game's name.
# en: Sails
game-name = Żagle

# note: The game's tagline.
# en: The wind decides where you go. All you can do is argue with it, in silence.
game-tagline = To wiatr decyduje, dokąd płyniecie. Możecie się z nim tylko spierać – po cichu.

# note: A gauge, as it is written in mid-sentence.
# en: Wind
-gauge-wind =
    { $case ->
        [gen] wiatru
        [ins] wiatrem
        [loc] wietrze
        [verb] points
       *[nom] wiatr
    }
    .gender = m

# note: A gauge, as it is written in mid-sentence.
# en: Wind strength
-gauge-wind-strength =
    { $case ->
        [gen] siły wiatru
        [acc] siłę wiatru
        [ins] siłą wiatru
        [loc] sile wiatru
       *[nom] siła wiatru
    }
    .gender = f

## Deck: tiles

# note: A name, for: The ship starts here.
# en: Anchorage
-tiles-anchorage = Kotwicowisko

# note: A name, for: Enter pointing the way of the arrow to take this harbor.
# en: Harbor Palm
-tiles-harbor-palm = Port Palma

# note: A name, for: Enter pointing the way of the arrow to take this harbor.
# en: Harbor Light
-tiles-harbor-light = Port Latarnia

# note: A name, for: Enter pointing the way of the arrow to take this harbor.
# en: Harbor Fort
-tiles-harbor-fort = Port Twierdza

# note: A name, for: Enter pointing the way of the arrow to take this harbor.
# en: Harbor Volcano
-tiles-harbor-volcano = Port Wulkan

# note: A name, for: Enter pointing the way of the arrow to take this harbor.
# en: Harbor Village
-tiles-harbor-village = Port Wioska

# note: A name.
# en: Open Sea
-tiles-open-sea = Pełne morze

# note: A name, for: The ship can't enter. Trying costs 1 damage.
# en: Island
-tiles-island = Wyspa

# note: A name, for: On entering, move 1 tile with the arrow. Keep your heading.
# en: Current
-tiles-current = Prąd

# note: A name, for: On entering, turn 90° right.
# en: Whirlpool
-tiles-whirlpool = Wir

## Deck: vehicle

# note: A name, for: Move with the wind as many tiles as the wind strength shows. Keep your heading.
# en: Sail
-vehicle-sail = Żagiel

# note: A name, for: Move 1 tile forward.
# en: Oars
-vehicle-oars = Wiosła

# note: A name, for: Raise or lower the wind strength by 1.
# en: Weather
-vehicle-weather = Pogoda

# note: A name, for: Raise the wind strength by 1.
# en: Squall
-vehicle-squall = Szkwał

# note: A name, for: Turn 90° left or right, or not at all.
# en: Helm
-vehicle-helm = Ster

# note: A name, for: Turn the wind 90° either way.
# en: Wind Shift
-vehicle-wind-shift = Zmiana wiatru

## Deck: health

# note: A name, for: After each round, turn the wind 90° clockwise.
# en: Fickle Wind
-health-fickle-wind = Kapryśny wiatr

# note: A name, for: Cards that change a gauge can't go in an odd slot.
# en: Doldrums
-health-doldrums = Flauta

# note: A name, for: After each round, if the ship has moved 3 or more tiles, turn 90° right.
# en: Loose Rudder
-health-loose-rudder = Luźny ster

# note: A name, for: Whenever you take a harbor, whoever takes the first turn plays a random card from hand during the next round.
# en: Shore Leave
-health-shore-leave = Przepustka

# note: A name, for: After each round, if the wind strength is 3, take 1 damage.
# en: Torn Sail
-health-torn-sail = Podarty żagiel

## Terms

# note: What the vehicle is called, in mid-sentence.
# en: ship
-term-ship =
    { $case ->
        [gen] statku
        [ins] statkiem
        [loc] statku
       *[nom] statek
    }
    .gender = m

# note: What the collectible is called, in mid-sentence.
# en: harbor
-term-harbor =
    { $case ->
        [gen] portu
        [ins] portem
        [loc] porcie
       *[nom] port
    }
    .gender = m

# note: What the collectibles are called, in mid-sentence.
# en: harbors
-term-harbors =
    { $case ->
        [gen] portów
       *[nom] porty
    }
