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
module-trade-text = Planeten lassen euch nur zu ihren Bedingungen landen und zahlen mit Technik.

# note: A gauge, as it is written in mid-sentence.
# en: Ore
-gauge-ore = Erzladung
    .gender = f

# note: A deck.
# en: Contract
-deck-contract = Kontrakt
    .gender = m

## Deck: rules

# note: A name.
# en: New terms
-rules-new-terms = Neue Bedingungen

# note: The text of New terms.
# en: As a round begins, if no Contract is in force, **turn one up**. Taking **any planet** delivers it. If your heading is right but the Contract forbids the visit, you **fly over** the planet unharmed.
rules-new-terms-text = Gilt zu Rundenbeginn kein Kontrakt, **deckt einen auf**. Ihr liefert ihn ab, indem ihr **irgendeinen Planeten** einsammelt. Stimmt die Richtung, aber der Kontrakt verbietet den Besuch, **überfliegt** ihr den Planeten ohne Schaden.

## Deck: tiles

# note: A name, for: On entering, raise the ore by 1.
# en: Moon
-tiles-moon = Mond

# note: A name, for: On entering, if the ore is 2 or more, lower the ore by 2, then repair 1 damage.
# en: Space Station
-tiles-space-station = Raumstation

## Deck: vehicle

# note: A name, for: Jump to any edge tile within 2 steps.
# en: Hyperdrive
-vehicle-hyperdrive = Hyperantrieb

## Deck: contract

# note: A name.
# en: Miners
-contract-miners = Bergleute

# note: The text of Miners.
# en: You must **pay 1 ore** to take a planet.
# en: {"*"}*Reward:** **Repair 1** damage.
contract-miners-text =
    Ein Planet **kostet 1 Erz**.
    {""}**Belohnung:** **Repariert 1** Schaden.

# note: A name.
# en: Jewellers
-contract-jewellers = Juweliere

# note: The text of Jewellers.
# en: You must **pay 2 ore** to take a planet.
# en: {"*"}*Reward:** **Repair 1** damage.
contract-jewellers-text =
    Ein Planet **kostet 2 Erz**.
    {""}**Belohnung:** **Repariert 1** Schaden.

# note: A name.
# en: Builders
-contract-builders = Bauleute

# note: The text of Builders.
# en: You must **pay 1 ore** to take a planet.
# en: {"*"}*Reward:** Turn to **any heading**.
contract-builders-text =
    Ein Planet **kostet 1 Erz**.
    {""}**Belohnung:** Dreht euch in eine **beliebige Richtung**.

# note: A name.
# en: Collectors
-contract-collectors = Sammler

# note: The text of Collectors.
# en: You must **have 2 ore** to take a planet. You don't spend it.
# en: {"*"}*Reward:** **Draw 1 card each**, past the hand limit.
contract-collectors-text =
    Für einen Planeten müsst ihr **2 Erz haben**. Ihr behaltet es.
    {""}**Belohnung:** **Zieht je 1 Karte**, auch über das Handlimit.

# note: A name.
# en: Doctors
-contract-doctors = Ärztinnen

# note: The text of Doctors.
# en: You must **have 1 ore** to take a planet. You don't spend it.
# en: {"*"}*Reward:** **Repair 1** damage.
contract-doctors-text =
    Für einen Planeten müsst ihr **1 Erz haben**. Ihr behaltet es.
    {""}**Belohnung:** **Repariert 1** Schaden.

# note: A name.
# en: Librarians
-contract-librarians = Bücherwürmer

# note: The text of Librarians.
# en: You must **pay 1 ore** to take a planet.
# en: {"*"}*Reward:** **Show all hands**.
contract-librarians-text =
    Ein Planet **kostet 1 Erz**.
    {""}**Belohnung:** **Zeigt alle Handkarten**.

# note: A name.
# en: Oddballs
-contract-oddballs = Schräge Vögel

# note: The text of Oddballs.
# en: A card in an **even slot** **can't** take a planet.
# en: {"*"}*Reward:** Turn to **any heading**.
contract-oddballs-text =
    Karten auf **geraden Plätzen** sammeln **keinen** Planeten ein.
    {""}**Belohnung:** Dreht euch in eine **beliebige Richtung**.

# note: A name.
# en: Twins
-contract-twins = Zwillinge

# note: The text of Twins.
# en: A card in an **odd slot** **can't** take a planet.
# en: {"*"}*Reward:** Turn to **any heading**.
contract-twins-text =
    Karten auf **ungeraden Plätzen** sammeln **keinen** Planeten ein.
    {""}**Belohnung:** Dreht euch in eine **beliebige Richtung**.

# note: A name.
# en: Late Risers
-contract-late-risers = Langschläfer

# note: The text of Late Risers.
# en: A card in **slot 1 or 2** **can't** take a planet.
# en: {"*"}*Reward:** Gain **1 ore**.
contract-late-risers-text =
    Karten auf **Platz 1 oder 2** sammeln **keinen** Planeten ein.
    {""}**Belohnung:** Ihr erhaltet **1 Erz**.

# note: A name.
# en: Early Birds
-contract-early-birds = Frühaufsteher

# note: The text of Early Birds.
# en: The card in the **last slot** **can't** take a planet.
# en: {"*"}*Reward:** **Draw 1 card each**, past the hand limit.
contract-early-birds-text =
    Die Karte auf dem **letzten Platz** sammelt **keinen** Planeten ein.
    {""}**Belohnung:** **Zieht je 1 Karte**, auch über das Handlimit.

# note: A name.
# en: Dancers
-contract-dancers = Tänzerinnen

# note: The text of Dancers.
# en: Whoever takes the **first turn** must play a card that **turns**, if able.
# en: {"*"}*Reward:** Turn to **any heading**.
contract-dancers-text =
    Wer **zuerst legt**, muss eine **Drehkarte** spielen, falls möglich.
    {""}**Belohnung:** Dreht euch in eine **beliebige Richtung**.

# note: A name.
# en: Racers
-contract-racers = Raser

# note: The text of Racers.
# en: Carry out the **first slot twice**.
# en: {"*"}*Reward:** Gain **1 ore**.
contract-racers-text =
    Führt den **ersten Platz zweimal** aus.
    {""}**Belohnung:** Ihr erhaltet **1 Erz**.
