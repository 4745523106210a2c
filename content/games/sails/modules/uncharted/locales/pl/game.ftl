### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Uncharted
module-uncharted-name = Nieznane wody

# note: What the module brings.
# en: Nobody knows where the harbors are. The map grows as you sail.
module-uncharted-text = Nikt nie wie, gdzie są porty. Mapa rośnie w trakcie rejsu.

## Deck: rules

# note: A name.
# en: Land ho
-rules-land-ho = Ląd na horyzoncie

# note: The text of Land ho.
# en: Whenever the ship enters a tile, even on a Current, **lay a tile** from the chart pile on each empty place **next to the ship**, clockwise from north. Each tile's top points away from the ship. Do this **before** the tile that you entered acts.
rules-land-ho-text = Gdy statek wpływa na kafelek, także z Prądem, **dołóżcie kafelek** ze stosu odkryć na każde puste pole **obok statku**, od północy, zgodnie z ruchem wskazówek zegara. Kładźcie je dolnym brzegiem w stronę statku. Dopiero **potem** działa kafelek, na który wpłynęliście.

## Deck: tiles

# note: A name.
# en: Open Sea
-tiles-open-sea = Pełne morze

# note: A name, for: On entering, move 1 tile with the arrow. Keep your heading.
# en: Current
-tiles-current = Prąd

# note: A name, for: On entering, turn 90° right.
# en: Whirlpool
-tiles-whirlpool = Wir

# note: A name, for: The ship can't enter. Trying costs 1 damage.
# en: Atoll
-tiles-atoll = Atol

# note: A name, for: The ship can't enter. Trying costs 1 damage.
# en: Sea Stacks
-tiles-sea-stacks = Skały

# note: A name, for: On entering, repair 1 damage, then replace this tile from the tile deck.
# en: Fresh Spring
-tiles-fresh-spring = Źródło

## Deck: vehicle

# note: A name, for: Lay a tile from the chart pile on each empty place straight ahead, nearest first. Each tile's top points away from the ship.
# en: Lookout
-vehicle-lookout = Bocianie gniazdo
