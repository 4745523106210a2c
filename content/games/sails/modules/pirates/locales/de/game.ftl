### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Pirates
module-pirates-name =

# note: What the module brings.
# en: Every harbor that you trade with sends another pirate after you.
module-pirates-text =

## Deck: rules

# note: A name.
# en: The chase
-rules-the-chase =

# note: A name.
# en: Something in the water
-rules-something-in-the-water =

# note: A name.
# en: Word gets round
-rules-word-gets-round =

# note: The text of Word gets round.
# en: Whenever you take a harbor, **put a Pirate** from beside the map on the Pirate Haven.
rules-word-gets-round-text =

## Deck: figures

# note: A name.
# en: Pirate
-figures-pirate =

# note: The text of Pirate.
# en: When it and the ship **meet**, put it beside the map, and take **1 damage**.
figures-pirate-text =

# note: A name.
# en: Sea Serpent
-figures-sea-serpent =

## Deck: tiles

# note: A name.
# en: Pirate Haven
-tiles-pirate-haven =

# note: The text of Pirate Haven.
# en: On entering, raid it: **repair 2** damage, then **replace this tile** from the tile deck. No more Pirates will come.
tiles-pirate-haven-text =

## Deck: vehicle

# note: A name.
# en: Cannon
-vehicle-cannon =

# note: The text of Cannon.
# en: **Sink every Pirate** in a straight line to the ship's **left and right**, however far. Put them beside the map.
vehicle-cannon-text =

# note: A name, for: Move each Pirate 1 tile toward the ship.
# en: Black Flag
-vehicle-black-flag =
