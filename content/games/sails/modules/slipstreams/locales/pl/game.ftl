### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Slipstreams
module-slipstreams-name = Nurty

# note: What the module brings.
# en: Fast water sweeps you across the sea, whether you meant it to or not.
module-slipstreams-text = Rwąca woda niesie was przez morze, czy tego chcecie, czy nie.

## Deck: tiles

# note: A name, for: On entering, move with the arrow until stopped. Stop unharmed before the edge or an obstacle. Stop on a harbor, or before it if your heading is wrong. Keep your heading.
# en: Slipstream
-tiles-slipstream = Nurt

# note: A name, for: When a card's move ends here, talk freely, even about your hands, until you agree to go on.
# en: Signal Buoy
-tiles-signal-buoy = Boja

# note: A name, for: The ship can enter only if the wind strength is 2 or more. Otherwise, trying costs 1 damage.
# en: Shipwreck
-tiles-shipwreck = Wrak

## Deck: vehicle

# note: A name, for: You may rotate 1 unoccupied tile next to the ship.
# en: Turning Tide
-vehicle-turning-tide = Zmiana pływu

# note: A name.
# en: Deep Keel
-vehicle-deep-keel = Głęboki kil

# note: The text of Deep Keel.
# en: For the rest of the round, **Slipstream** and **Current** tiles have **no effect** on the ship.
vehicle-deep-keel-text = Do końca rundy kafelki **Nurt** i **Prąd nie działają** na statek.
