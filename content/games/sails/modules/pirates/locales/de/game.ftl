### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Pirates
module-pirates-name = Piraten

# note: What the module brings.
# en: Every harbor that you trade with sends another pirate after you.
module-pirates-text = Jeder Hafen, in dem ihr handelt, hetzt euch einen weiteren Piraten auf den Hals.

## Deck: rules

# note: A name.
# en: The chase
-rules-the-chase = Die Jagd

# note: A name.
# en: Something in the water
-rules-something-in-the-water = Da ist was im Wasser

# note: A name.
# en: Word gets round
-rules-word-gets-round = Es spricht sich herum

# note: The text of Word gets round.
# en: Whenever you take a harbor, **put a Pirate** from beside the map on the Pirate Haven.
rules-word-gets-round-text = Immer wenn ihr einen Hafen einsammelt, **setzt einen Piraten**, der neben dem Spielplan liegt, auf das Piratennest.

## Deck: figures

# note: A name.
# en: Pirate
-figures-pirate =
    { $case ->
        [acc] Piraten
        [dat] Piraten
       *[nom] Pirat
    }
    .gender = m

# note: The text of Pirate.
# en: When it and the ship **meet**, put it beside the map, and take **1 damage**.
figures-pirate-text = **Begegnet** er dem Schiff, legt ihn neben den Spielplan und nehmt **1 Schaden**.

# note: A name.
# en: Sea Serpent
-figures-sea-serpent = Seeschlange
    .gender = f

## Deck: tiles

# note: A name, for: On entering, repair 2 damage, then replace this tile from the tile deck.
# en: Pirate Haven
-tiles-pirate-haven = Piratennest

## Deck: vehicle

# note: A name.
# en: Cannon
-vehicle-cannon = Kanone

# note: The text of Cannon.
# en: **Sink every Pirate** in a straight line to the ship's **left and right**, however far. Put them beside the map.
vehicle-cannon-text = **Versenkt alle Piraten** in gerader Linie **links und rechts** vom Schiff, egal wie weit. Legt sie neben den Spielplan.

# note: A name, for: Move each Pirate 1 tile toward the ship.
# en: Black Flag
-vehicle-black-flag = Schwarze Flagge
