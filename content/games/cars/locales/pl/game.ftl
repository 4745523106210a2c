### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: The game's name.
# en: Cars
game-name = Auta

# note: The game's tagline.
# en: Five errands, one car, and every passenger has a hand on the gear stick.
game-tagline = Pięć sprawunków, jedno auto, a każdy pasażer trzyma rękę na dźwigni biegów.

# note: A gauge, as it is written in mid-sentence.
# en: Gear
-gauge-gear =
    { $case ->
        [gen] biegu
        [ins] biegiem
        [loc] biegu
       *[nom] bieg
    }
    .gender = m

## Deck: tiles

# note: A name, for: The car starts here.
# en: Home
-tiles-home = Dom

# note: A name, for: End an instruction here to take this shop.
# en: Bakery
-tiles-bakery = Piekarnia

# note: A name, for: End an instruction here to take this shop.
# en: Florist
-tiles-florist = Kwiaciarnia

# note: A name, for: End an instruction here to take this shop.
# en: Bookshop
-tiles-bookshop = Księgarnia

# note: A name, for: End an instruction here to take this shop.
# en: Toy Shop
-tiles-toy-shop = Zabawki

# note: A name, for: End an instruction here to take this shop.
# en: Ice Cream Shop
-tiles-ice-cream-shop = Lodziarnia

# note: A name.
# en: Crossroads
-tiles-crossroads = Skrzyżowanie

# note: A name.
# en: Junction
-tiles-junction = Rozwidlenie

# note: A name.
# en: Bend
-tiles-bend = Zakręt

# note: A name.
# en: Street
-tiles-street = Ulica

# note: A name.
# en: Park
-tiles-park = Park

# note: A name, for: On entering, take 1 damage.
# en: Roadworks
-tiles-roadworks = Wykopy

# note: A name, for: On entering, turn to any heading.
# en: Roundabout
-tiles-roundabout = Rondo

## Deck: vehicle

# note: A name, for: Move forward as many tiles as the gear shows. Below 0, go backward.
# en: Drive
-vehicle-drive = Jazda

# note: A name, for: Raise the gear by 1, then move forward as many tiles as the gear shows. Below 0, go backward.
# en: Floor It
-vehicle-floor-it = Gaz do dechy

# note: A name, for: Turn 90° left.
# en: Turn Left
-vehicle-turn-left = W lewo

# note: A name, for: Turn 90° right.
# en: Turn Right
-vehicle-turn-right = W prawo

# note: A name, for: Raise the gear by 1.
# en: Shift Up
-vehicle-shift-up = Wyższy bieg

# note: A name, for: Lower the gear by 1.
# en: Shift Down
-vehicle-shift-down = Niższy bieg

# note: A name, for: Move 1 tile forward, or turn 90° left or right.
# en: Cruise
-vehicle-cruise = Przejażdżka

## Deck: health

# note: A name, for: Whenever you take a shop, cards that move can't go in an odd slot during the next round.
# en: Stalled
-health-stalled = Silnik zgasł

# note: A name, for: After each round, if the gear is 1 or less, raise the gear by 1.
# en: Sticky Throttle
-health-sticky-throttle = Zacięty gaz

# note: A name, for: Cards that change the gear can't go in an even slot.
# en: Grinding Gears
-health-grinding-gears = Zgrzyt w skrzyni

# note: A name, for: After each round, if the gear is 3, take 1 damage.
# en: Speed Camera
-health-speed-camera = Fotoradar

# note: A name, for: After each round, if the car has moved 3 or more tiles, turn 90° left.
# en: Soft Tire
-health-soft-tire = Kapeć

## Terms

# note: What the vehicle is called, in mid-sentence.
# en: car
-term-car =
    { $case ->
        [gen] auta
        [ins] autem
        [loc] aucie
       *[nom] auto
    }
    .gender = n

# note: What the collectible is called, in mid-sentence.
# en: shop
-term-shop =
    { $case ->
        [gen] sklepu
        [ins] sklepem
        [loc] sklepie
       *[nom] sklep
    }
    .gender = m

# note: What the collectibles are called, in mid-sentence.
# en: shops
-term-shops =
    { $case ->
        [gen] sklepów
       *[nom] sklepy
    }
