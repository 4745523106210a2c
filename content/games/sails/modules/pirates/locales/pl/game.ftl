### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Pirates
module-pirates-name = Piraci

# note: What the module brings.
# en: Every harbor that you trade with sends another pirate after you.
module-pirates-text = Po każdym porcie, w którym handlujecie, rusza za wami kolejny pirat.

## Deck: rules

# note: A name.
# en: The chase
-rules-the-chase = Pościg

# note: A name.
# en: Something in the water
-rules-something-in-the-water = Coś jest w wodzie

# note: A name.
# en: Word gets round
-rules-word-gets-round = Wieść się niesie

# note: The text of Word gets round.
# en: Whenever you take a harbor, **put a Pirate** from beside the map on the Pirate Haven.
rules-word-gets-round-text = Po każdym zaliczeniu portu **połóżcie Pirata** spoza mapy na Kryjówce piratów.

## Deck: figures

# note: A name.
# en: Pirate
-figures-pirate =
    { $case ->
        [gen] Pirata
        [acc] Pirata
        [ins] Piratem
        [loc] Piracie
       *[nom] Pirat
    }
    .gender = ma

# note: The text of Pirate.
# en: When it and the ship **meet**, put it beside the map, and take **1 damage**.
figures-pirate-text = Gdy **spotka** statek, odłóżcie go obok mapy. Otrzymujecie **1 uszkodzenie**.

# note: A name.
# en: Sea Serpent
-figures-sea-serpent =
    { $case ->
        [gen] Węża morskiego
        [acc] Węża morskiego
        [ins] Wężem morskim
        [loc] Wężu morskim
       *[nom] Wąż morski
    }
    .gender = ma

## Deck: tiles

# note: A name, for: On entering, repair 2 damage, then replace this tile from the tile deck.
# en: Pirate Haven
-tiles-pirate-haven = Kryjówka piratów

## Deck: vehicle

# note: A name.
# en: Cannon
-vehicle-cannon = Armata

# note: The text of Cannon.
# en: **Sink every Pirate** in a straight line to the ship's **left and right**, however far. Put them beside the map.
vehicle-cannon-text = **Zatopcie każdego Pirata** w linii prostej **na lewo i na prawo** od statku, nawet z daleka. Odłóżcie ich obok mapy.

# note: A name, for: Move each Pirate 1 tile toward the ship.
# en: Black Flag
-vehicle-black-flag = Czarna flaga
