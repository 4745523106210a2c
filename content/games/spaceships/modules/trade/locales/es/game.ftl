### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Trade
module-trade-name = Comercio

# note: What the module brings.
# en: Planets let you land on their own terms, and pay in technology.
module-trade-text = Los planetas ponen sus condiciones para aterrizar, y pagan con tecnología.

# note: A gauge, as it is written in mid-sentence.
# en: Ore
-gauge-ore = mineral
    .gender = m

# note: A deck.
# en: Contract
-deck-contract = Contrato

## Deck: rules

# note: A name.
# en: New terms
-rules-new-terms = Nuevas condiciones

# note: The text of New terms.
# en: As a round begins, if no Contract is in force, **turn one up**. Taking **any planet** delivers it. If your heading is right but the Contract forbids the visit, you **fly over** the planet unharmed.
rules-new-terms-text = Al empezar una ronda, si no hay un Contrato en vigor, **revelad uno**. Se entrega al conseguir **cualquier planeta**. Si lleváis el rumbo correcto pero el Contrato impide la visita, **sobrevoláis** el planeta sin daño.

## Deck: tiles

# note: A name, for: On entering, raise the ore by 1.
# en: Moon
-tiles-moon = Luna
    .gender = f

# note: A name, for: On entering, if the ore is 2 or more, lower the ore by 2, then repair 1 damage.
# en: Space Station
-tiles-space-station = Estación espacial
    .gender = f

## Deck: vehicle

# note: A name, for: Jump to any edge tile within 2 steps.
# en: Hyperdrive
-vehicle-hyperdrive = Motor estelar

## Deck: contract

# note: A name.
# en: Miners
-contract-miners = Mineros

# note: The text of Miners.
# en: You must **pay 1 ore** to take a planet.
# en: {"*"}*Reward:** **Repair 1** damage.
contract-miners-text = Debéis **pagar 1 de mineral** para conseguir un planeta.
    {""}**Premio:** **Reparad 1** de daño.

# note: A name.
# en: Jewellers
-contract-jewellers = Joyeros

# note: The text of Jewellers.
# en: You must **pay 2 ore** to take a planet.
# en: {"*"}*Reward:** **Repair 1** damage.
contract-jewellers-text = Debéis **pagar 2 de mineral** para conseguir un planeta.
    {""}**Premio:** **Reparad 1** de daño.

# note: A name.
# en: Builders
-contract-builders = Albañiles

# note: The text of Builders.
# en: You must **pay 1 ore** to take a planet.
# en: {"*"}*Reward:** Turn to **any heading**.
contract-builders-text = Debéis **pagar 1 de mineral** para conseguir un planeta.
    {""}**Premio:** Girad a **cualquier rumbo**.

# note: A name.
# en: Collectors
-contract-collectors = Coleccionistas

# note: The text of Collectors.
# en: You must **have 2 ore** to take a planet. You don't spend it.
# en: {"*"}*Reward:** **Draw 1 card each**, past the hand limit.
contract-collectors-text = Debéis **tener 2 de mineral** para conseguir un planeta. No se gasta.
    {""}**Premio:** **Robad 1 carta cada uno**, ignorando el límite de mano.

# note: A name.
# en: Doctors
-contract-doctors = Médicos

# note: The text of Doctors.
# en: You must **have 1 ore** to take a planet. You don't spend it.
# en: {"*"}*Reward:** **Repair 1** damage.
contract-doctors-text = Debéis **tener 1 de mineral** para conseguir un planeta. No se gasta.
    {""}**Premio:** **Reparad 1** de daño.

# note: A name.
# en: Librarians
-contract-librarians = Bibliotecarios

# note: The text of Librarians.
# en: You must **pay 1 ore** to take a planet.
# en: {"*"}*Reward:** **Show all hands**.
contract-librarians-text = Debéis **pagar 1 de mineral** para conseguir un planeta.
    {""}**Premio:** **Enseñad vuestras cartas**.

# note: A name.
# en: Oddballs
-contract-oddballs = Bichos raros

# note: The text of Oddballs.
# en: A card in an **even slot** **can't** take a planet.
# en: {"*"}*Reward:** Turn to **any heading**.
contract-oddballs-text = Una carta de un **hueco par** **no puede** conseguir planetas.
    {""}**Premio:** Girad a **cualquier rumbo**.

# note: A name.
# en: Twins
-contract-twins = Gemelos

# note: The text of Twins.
# en: A card in an **odd slot** **can't** take a planet.
# en: {"*"}*Reward:** Turn to **any heading**.
contract-twins-text = Una carta de un **hueco impar** **no puede** conseguir planetas.
    {""}**Premio:** Girad a **cualquier rumbo**.

# note: A name.
# en: Late Risers
-contract-late-risers = Dormilones

# note: The text of Late Risers.
# en: A card in **slot 1 or 2** **can't** take a planet.
# en: {"*"}*Reward:** Gain **1 ore**.
contract-late-risers-text = Una carta del **hueco 1 o 2** **no puede** conseguir planetas.
    {""}**Premio:** Ganad **1 de mineral**.

# note: A name.
# en: Early Birds
-contract-early-birds = Madrugadores

# note: The text of Early Birds.
# en: The card in the **last slot** **can't** take a planet.
# en: {"*"}*Reward:** **Draw 1 card each**, past the hand limit.
contract-early-birds-text = La carta del **último hueco** **no puede** conseguir planetas.
    {""}**Premio:** **Robad 1 carta cada uno**, ignorando el límite de mano.

# note: A name.
# en: Dancers
-contract-dancers = Bailarines

# note: The text of Dancers.
# en: Whoever takes the **first turn** must play a card that **turns**, if able.
# en: {"*"}*Reward:** Turn to **any heading**.
contract-dancers-text = Quien tenga el **primer turno** debe jugar, si puede, una carta de **giro**.
    {""}**Premio:** Girad a **cualquier rumbo**.

# note: A name.
# en: Racers
-contract-racers = Corredores

# note: The text of Racers.
# en: Carry out the **first slot twice**.
# en: {"*"}*Reward:** Gain **1 ore**.
contract-racers-text = Ejecutad **dos veces el primer hueco**.
    {""}**Premio:** Ganad **1 de mineral**.
