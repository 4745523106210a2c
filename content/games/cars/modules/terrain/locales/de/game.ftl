### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Terrain
module-terrain-name = Gelände

# note: What the module brings.
# en: Roads that shift gear for you, a tunnel, and a route that you must stick to.
module-terrain-text = Straßen, die für euch schalten, ein Tunnel und eine Route, an die ihr euch halten müsst.

## Deck: rules

# note: A name.
# en: The plan
-rules-the-plan = Der Plan

# note: The text of The plan.
# en: Taking the shop with the Pin **repairs 1** damage. Taking **any other** costs **1 damage**. Then whoever makes that card's choices **puts the Pin** on any shop.
rules-the-plan-text = Den Laden mit der Stecknadel einzusammeln **repariert 1** Schaden. **Jeder andere** kostet **1 Schaden**. Wer für die Karte entscheidet, **setzt** dann **die Stecknadel** auf einen beliebigen Laden.

# note: A name.
# en: Cobbles
-rules-cobbles = Kopfsteinpflaster

# note: The text of Cobbles.
# en: Whenever the car **turns** while on Cobbles, take **1 damage**.
rules-cobbles-text = Immer wenn sich das Auto auf Kopfsteinpflaster **dreht**, nehmt **1 Schaden**.

## Deck: figures

# note: A name.
# en: Pin
-figures-pin = Stecknadel
    .gender = f

# note: The text of Pin.
# en: It marks the shop that you plan to take next.
figures-pin-text = Sie markiert den Laden, den ihr als Nächstes einsammeln wollt.

## Deck: tiles

# note: A name, for: On entering, if the gear is 2 or more, set the gear to 1.
# en: Dirt Road
-tiles-dirt-road = Feldweg

# note: A name, for: On entering, raise the gear by 1.
# en: Highway
-tiles-highway = Autobahn

# note: A name.
# en: Cobbles
-tiles-cobbles = Kopfsteinpflaster

# note: A name, for: When a card's move ends here, jump to the other Tunnel, then turn to any heading.
# en: Tunnel
-tiles-tunnel = Tunnel
