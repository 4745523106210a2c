### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Terrain
module-terrain-name = Teren

# note: What the module brings.
# en: Roads that shift gear for you, a tunnel, and a route that you must stick to.
module-terrain-text = Drogi, które same zmieniają biegi, tunel i trasa, której trzeba się trzymać.

## Deck: rules

# note: A name.
# en: The plan
-rules-the-plan = Plan

# note: The text of The plan.
# en: Taking the shop with the Pin **repairs 1** damage. Taking **any other** costs **1 damage**. Then whoever makes that card's choices **puts the Pin** on any shop.
rules-the-plan-text = Zaliczenie sklepu z Pinezką **naprawia 1** uszkodzenie. Zaliczenie **innego** kosztuje **1 uszkodzenie**. Potem ten, kto decyduje o tej karcie, **kładzie Pinezkę** na dowolnym sklepie.

# note: A name.
# en: Cobbles
-rules-cobbles = Kocie łby

# note: The text of Cobbles.
# en: Whenever the car **turns** while on Cobbles, take **1 damage**.
rules-cobbles-text = Każdy **obrót** na Kocich łbach kosztuje **1 uszkodzenie**.

## Deck: figures

# note: A name.
# en: Pin
-figures-pin =
    { $case ->
        [gen] Pinezki
        [acc] Pinezkę
        [ins] Pinezką
        [loc] Pinezce
       *[nom] Pinezka
    }
    .gender = f

# note: The text of Pin.
# en: It marks the shop that you plan to take next.
figures-pin-text = Oznacza sklep, który chcecie zaliczyć jako następny.

## Deck: tiles

# note: A name, for: On entering, if the gear is 2 or more, set the gear to 1.
# en: Dirt Road
-tiles-dirt-road = Polna droga

# note: A name, for: On entering, raise the gear by 1.
# en: Highway
-tiles-highway = Autostrada

# note: A name.
# en: Cobbles
-tiles-cobbles = Kocie łby

# note: A name, for: When a card's move ends here, jump to the other Tunnel, then turn to any heading.
# en: Tunnel
-tiles-tunnel = Tunel
