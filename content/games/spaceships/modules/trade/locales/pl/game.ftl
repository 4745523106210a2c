### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Trade
module-trade-name = Handel

# note: What the module brings.
# en: Planets let you land on their own terms, and pay in technology.
module-trade-text = Planety pozwalają lądować na własnych warunkach, a płacą technologią.

# note: A gauge, as it is written in mid-sentence.
# en: Ore
-gauge-ore =
    { $case ->
        [gen] zapasu rudy
        [ins] zapasem rudy
        [loc] zapasie rudy
       *[nom] zapas rudy
    }
    .gender = m

# note: A deck.
# en: Contract
-deck-contract =
    { $case ->
        [gen] Kontraktu
        [ins] Kontraktem
        [loc] Kontrakcie
       *[nom] Kontrakt
    }
    .gender = m

## Deck: rules

# note: A name.
# en: New terms
-rules-new-terms = Nowe warunki

# note: The text of New terms.
# en: As a round begins, if no Contract is in force, **turn one up**. Taking **any planet** delivers it. If your heading is right but the Contract forbids the visit, you **fly over** the planet unharmed.
rules-new-terms-text = Jeśli na początku rundy nie obowiązuje żaden Kontrakt, **odkryjcie nowy**. Dostarczacie go, zaliczając **dowolną planetę**. Gdy lecicie zgodnie ze strzałką, ale Kontrakt zabrania wizyty, **przelatujecie** nad planetą bez uszkodzeń.

## Deck: tiles

# note: A name, for: On entering, raise the ore by 1.
# en: Moon
-tiles-moon = Księżyc

# note: A name, for: On entering, if the ore is 2 or more, lower the ore by 2, then repair 1 damage.
# en: Space Station
-tiles-space-station = Stacja kosmiczna

## Deck: vehicle

# note: A name, for: Jump to any edge tile within 2 steps.
# en: Hyperdrive
-vehicle-hyperdrive = Hipernapęd

## Deck: contract

# note: A name.
# en: Miners
-contract-miners = Górnicy

# note: The text of Miners.
# en: You must **pay 1 ore** to take a planet.
# en: {"*"}*Reward:** **Repair 1** damage.
contract-miners-text =
    Aby zaliczyć planetę, **zapłaćcie 1 rudę**.
    { "" }**Nagroda: Naprawcie 1** uszkodzenie.

# note: A name.
# en: Jewellers
-contract-jewellers = Jubilerzy

# note: The text of Jewellers.
# en: You must **pay 2 ore** to take a planet.
# en: {"*"}*Reward:** **Repair 1** damage.
contract-jewellers-text =
    Aby zaliczyć planetę, **zapłaćcie 2 rudy**.
    { "" }**Nagroda: Naprawcie 1** uszkodzenie.

# note: A name.
# en: Builders
-contract-builders = Budowniczowie

# note: The text of Builders.
# en: You must **pay 1 ore** to take a planet.
# en: {"*"}*Reward:** Turn to **any heading**.
contract-builders-text =
    Aby zaliczyć planetę, **zapłaćcie 1 rudę**.
    { "" }**Nagroda:** Obróćcie rakietę w **dowolnym kierunku**.

# note: A name.
# en: Collectors
-contract-collectors = Zbieracze

# note: The text of Collectors.
# en: You must **have 2 ore** to take a planet. You don't spend it.
# en: {"*"}*Reward:** **Draw 1 card each**, past the hand limit.
contract-collectors-text =
    Aby zaliczyć planetę, musicie **mieć 2 rudy**. Nie tracicie ich.
    { "" }**Nagroda: Dobierzcie po 1 karcie** ponad limit.

# note: A name.
# en: Doctors
-contract-doctors = Lekarze

# note: The text of Doctors.
# en: You must **have 1 ore** to take a planet. You don't spend it.
# en: {"*"}*Reward:** **Repair 1** damage.
contract-doctors-text =
    Aby zaliczyć planetę, musicie **mieć 1 rudę**. Nie tracicie jej.
    { "" }**Nagroda: Naprawcie 1** uszkodzenie.

# note: A name.
# en: Librarians
-contract-librarians = Bibliotekarze

# note: The text of Librarians.
# en: You must **pay 1 ore** to take a planet.
# en: {"*"}*Reward:** **Show all hands**.
contract-librarians-text =
    Aby zaliczyć planetę, **zapłaćcie 1 rudę**.
    { "" }**Nagroda: Pokażcie sobie karty**.

# note: A name.
# en: Oddballs
-contract-oddballs = Samotnicy

# note: The text of Oddballs.
# en: A card in an **even slot** **can't** take a planet.
# en: {"*"}*Reward:** Turn to **any heading**.
contract-oddballs-text =
    Karta na **parzystym miejscu nie może** zaliczyć planety.
    { "" }**Nagroda:** Obróćcie rakietę w **dowolnym kierunku**.

# note: A name.
# en: Twins
-contract-twins = Bliźnięta

# note: The text of Twins.
# en: A card in an **odd slot** **can't** take a planet.
# en: {"*"}*Reward:** Turn to **any heading**.
contract-twins-text =
    Karta na **nieparzystym miejscu nie może** zaliczyć planety.
    { "" }**Nagroda:** Obróćcie rakietę w **dowolnym kierunku**.

# note: A name.
# en: Late Risers
-contract-late-risers = Śpiochy

# note: The text of Late Risers.
# en: A card in **slot 1 or 2** **can't** take a planet.
# en: {"*"}*Reward:** Gain **1 ore**.
contract-late-risers-text =
    Karta na **miejscu 1 lub 2 nie może** zaliczyć planety.
    { "" }**Nagroda:** Dostajecie **1 rudę**.

# note: A name.
# en: Early Birds
-contract-early-birds = Ranne ptaszki

# note: The text of Early Birds.
# en: The card in the **last slot** **can't** take a planet.
# en: {"*"}*Reward:** **Draw 1 card each**, past the hand limit.
contract-early-birds-text =
    Karta na **ostatnim miejscu nie może** zaliczyć planety.
    { "" }**Nagroda: Dobierzcie po 1 karcie** ponad limit.

# note: A name.
# en: Dancers
-contract-dancers = Tancerze

# note: The text of Dancers.
# en: Whoever takes the **first turn** must play a card that **turns**, if able.
# en: {"*"}*Reward:** Turn to **any heading**.
contract-dancers-text =
    Grający **jako pierwszy** musi zagrać kartę **obrotu**, jeśli może.
    { "" }**Nagroda:** Obróćcie rakietę w **dowolnym kierunku**.

# note: A name.
# en: Racers
-contract-racers = Rajdowcy

# note: The text of Racers.
# en: Carry out the **first slot twice**.
# en: {"*"}*Reward:** Gain **1 ore**.
contract-racers-text =
    Kartę na **pierwszym miejscu** wykonujcie **dwa razy**.
    { "" }**Nagroda:** Dostajecie **1 rudę**.
