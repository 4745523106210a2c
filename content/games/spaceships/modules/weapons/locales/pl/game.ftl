### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Weapons
module-weapons-name = Broń

# note: What the module brings.
# en: Aliens who fire along their line of sight, and a laser to fire back.
module-weapons-text = Kosmici, którzy strzelają tam, gdzie patrzą, i laser, by im odpowiedzieć.

## Deck: figures

# note: A name.
# en: Alien
-figures-alien =
    { $case ->
        [gen] Kosmity
        [acc] Kosmitę
        [ins] Kosmitą
        [loc] Kosmicie
       *[nom] Kosmita
    }
    .gender = ma

# note: The text of Alien.
# en: After each round, take **1 damage** for each Alien that **points at** the spaceship, from any distance. Then they all turn **90° right**.
figures-alien-text = Po każdej rundzie otrzymujecie **1 uszkodzenie** za każdego Kosmitę, który **celuje** w rakietę, z dowolnej odległości. Potem wszyscy obracają się o **90° w prawo**.

## Deck: tiles

# note: A name, for: On entering, take 3 damage.
# en: Sun
-tiles-sun = Słońce

## Deck: vehicle

# note: A name.
# en: Shoot
-vehicle-shoot = Strzał

# note: The text of Shoot.
# en: **Remove every Alien** straight ahead (facing a corner, along both lines). If you hit any, **repair 1** damage. If a **planet** is 1 step ahead, take **1 damage**.
vehicle-shoot-text = **Zdejmijcie Kosmitów** na wprost (ku rogowi: w obu liniach). Za trafienie **naprawcie 1** uszkodzenie (łącznie). **Planeta** 1 krok przed wami kosztuje **1 uszkodzenie**.
