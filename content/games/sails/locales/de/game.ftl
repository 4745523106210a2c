### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: The game's name.
# en: Sails
game-name = Segelschiffe

# note: The game's tagline.
# en: The wind decides where you go. All you can do is argue with it, in silence.
game-tagline = Wohin es geht, bestimmt der Wind. Ihr könnt ihm nur widersprechen, und zwar schweigend.

# note: A gauge, as it is written in mid-sentence.
# en: Wind
-gauge-wind = Wind
    .gender = m

# note: A gauge, as it is written in mid-sentence.
# en: Wind strength
-gauge-wind-strength = Windstärke
    .gender = f

## Deck: tiles

# note: A name, for: The ship starts here.
# en: Anchorage
-tiles-anchorage = Ankerplatz

# note: A name, for: Enter pointing the way of the arrow to take this harbor.
# en: Harbor Palm
-tiles-harbor-palm = Palmenhafen

# note: A name, for: Enter pointing the way of the arrow to take this harbor.
# en: Harbor Light
-tiles-harbor-light = Leuchtturmhafen

# note: A name, for: Enter pointing the way of the arrow to take this harbor.
# en: Harbor Fort
-tiles-harbor-fort = Burghafen

# note: A name, for: Enter pointing the way of the arrow to take this harbor.
# en: Harbor Volcano
-tiles-harbor-volcano = Vulkanhafen

# note: A name, for: Enter pointing the way of the arrow to take this harbor.
# en: Harbor Village
-tiles-harbor-village = Dorfhafen

# note: A name.
# en: Open Sea
-tiles-open-sea = Offene See

# note: A name, for: The ship can't enter. Trying costs 1 damage.
# en: Island
-tiles-island = Insel

# note: A name, for: On entering, move 1 tile with the arrow. Keep your heading.
# en: Current
-tiles-current = Strömung

# note: A name, for: On entering, turn 90° right.
# en: Whirlpool
-tiles-whirlpool = Strudel

## Deck: vehicle

# note: A name, for: Move with the wind as many tiles as the wind strength shows. Keep your heading.
# en: Sail
-vehicle-sail = Segeln

# note: A name, for: Move 1 tile forward.
# en: Oars
-vehicle-oars = Rudern

# note: A name, for: Raise or lower the wind strength by 1.
# en: Weather
-vehicle-weather = Wetter

# note: A name, for: Raise the wind strength by 1.
# en: Squall
-vehicle-squall = Bö

# note: A name, for: Turn 90° left or right, or not at all.
# en: Helm
-vehicle-helm = Steuerrad

# note: A name, for: Turn the wind 90° either way.
# en: Wind Shift
-vehicle-wind-shift = Winddreher

## Deck: health

# note: A name, for: After each round, turn the wind 90° clockwise.
# en: Fickle Wind
-health-fickle-wind = Launischer Wind

# note: A name, for: Cards that change a gauge can't go in an odd slot.
# en: Doldrums
-health-doldrums = Windloch

# note: A name, for: After each round, if the ship has moved 3 or more tiles, turn 90° right.
# en: Loose Rudder
-health-loose-rudder = Loses Steuer

# note: A name, for: Whenever you take a harbor, whoever takes the first turn plays a random card from hand during the next round.
# en: Shore Leave
-health-shore-leave = Landgang

# note: A name, for: After each round, if the wind strength is 3, take 1 damage.
# en: Torn Sail
-health-torn-sail = Riss im Segel

## Terms

# note: What the vehicle is called, in mid-sentence.
# en: ship
-term-ship = Schiff
    .gender = n

# note: What the collectible is called, in mid-sentence.
# en: harbor
-term-harbor = Hafen
    .gender = m

# note: What the collectibles are called, in mid-sentence.
# en: harbors
-term-harbors = Häfen
