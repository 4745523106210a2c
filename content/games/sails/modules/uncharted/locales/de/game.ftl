### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Uncharted
module-uncharted-name = Neuland

# note: What the module brings.
# en: Nobody knows where the harbors are. The map grows as you sail.
module-uncharted-text = Niemand weiß, wo die Häfen liegen. Der Spielplan wächst, während ihr segelt.

## Deck: rules

# note: A name.
# en: Land ho
-rules-land-ho = Land in Sicht

# note: The text of Land ho.
# en: Whenever the ship enters a tile, even on a Current, **lay a tile** from the chart pile on each empty place **next to the ship**, clockwise from north. Each tile's top points away from the ship. Do this **before** the tile that you entered acts.
rules-land-ho-text = Immer wenn das Schiff ein Feld betritt, auch durch eine Strömung, **legt ein Plättchen** vom Entdeckungsstapel auf jede leere Stelle **neben dem Schiff** (im Uhrzeigersinn ab Norden). Die Oberkante zeigt jeweils vom Schiff weg. Erst **danach** wirkt das betretene Feld.

## Deck: tiles

# note: A name.
# en: Open Sea
-tiles-open-sea = Offene See

# note: A name, for: On entering, move 1 tile with the arrow. Keep your heading.
# en: Current
-tiles-current = Strömung

# note: A name, for: On entering, turn 90° right.
# en: Whirlpool
-tiles-whirlpool = Strudel

# note: A name, for: The ship can't enter. Trying costs 1 damage.
# en: Atoll
-tiles-atoll = Atoll

# note: A name, for: The ship can't enter. Trying costs 1 damage.
# en: Sea Stacks
-tiles-sea-stacks = Klippen

# note: A name, for: On entering, repair 1 damage, then replace this tile from the tile deck.
# en: Fresh Spring
-tiles-fresh-spring = Quelle

## Deck: vehicle

# note: A name, for: Lay a tile from the chart pile on each empty place straight ahead, nearest first. Each tile's top points away from the ship.
# en: Lookout
-vehicle-lookout = Ausguck
