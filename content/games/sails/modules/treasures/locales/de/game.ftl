### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Treasures
module-treasures-name = Schätze

# note: What the module brings.
# en: Old maps tell of riches, for a crew that comes into the right harbor in the right way.
module-treasures-text = Alte Karten versprechen Reichtum, wenn ihr auf die richtige Art in den richtigen Hafen einlauft.

# note: A deck.
# en: Loot
-deck-loot = Beute
    .gender = f

## Deck: rules

# note: The text of Treasures.
# en: Turn up **3 Loot cards**, and put the rest away.
rules-treasures-rule-1-text = Deckt **3 Beute-Karten** auf und legt den Rest weg.

## Deck: tiles

# note: A name, for: The ship can't enter. Trying costs 1 damage.
# en: Palm Isle
-tiles-palm-isle = Palmeneiland

## Deck: vehicle

# note: A name, for: You may swap 2 tiles next to the ship. Neither may be a harbor, or have a piece on it.
# en: Dig
-vehicle-dig = Graben

## Deck: loot

# note: A name.
# en: Gold Chest
-loot-gold-chest = Goldtruhe

# note: The text of Gold Chest.
# en: Take a harbor **next to a Palm Isle**.
# en: Reward: **Repair 2** damage.
loot-gold-chest-text =
    Besucht einen Hafen **neben einem Palmeneiland**.
    Belohnung: **Repariert 2** Schaden.

# note: A name.
# en: Black Pearl
-loot-black-pearl = Schwarze Perle

# note: The text of Black Pearl.
# en: Take a harbor **next to an Island**.
# en: Reward: **Repair 2** damage.
loot-black-pearl-text =
    Besucht einen Hafen **neben einer Insel**.
    Belohnung: **Repariert 2** Schaden.

# note: A name.
# en: Lost Crown
-loot-lost-crown = Verlorene Krone

# note: The text of Lost Crown.
# en: Take a harbor that is **not on the edge**.
# en: Reward: **Repair 1** damage.
loot-lost-crown-text =
    Besucht einen Hafen, der **nicht am Rand** liegt.
    Belohnung: **Repariert 1** Schaden.

# note: A name.
# en: Brass Bell
-loot-brass-bell = Messingglocke

# note: The text of Brass Bell.
# en: Take a harbor at **wind strength 2 or more**.
# en: Reward: **Repair 1** damage, and set **any wind strength**.
loot-brass-bell-text =
    Besucht einen Hafen bei **Windstärke 2 oder mehr**.
    Belohnung: **Repariert 1** Schaden und **wählt die Windstärke**.

# note: A name.
# en: Old Compass
-loot-old-compass = Alter Kompass

# note: The text of Old Compass.
# en: Take a harbor with the ship **facing north**.
# en: Reward: Point the **wind** in **any direction**.
loot-old-compass-text =
    Besucht einen Hafen, während das Schiff **nach Norden zeigt**.
    Belohnung: Dreht den **Wind** in eine **beliebige Richtung**.

# note: A name.
# en: Golden Wheel
-loot-golden-wheel = Goldenes Steuer

# note: The text of Golden Wheel.
# en: Take a harbor **within 2 steps of a Palm Isle**.
# en: Reward: Turn to **any heading**.
loot-golden-wheel-text =
    Besucht einen Hafen **höchstens 2 Schritte von einem Palmeneiland**.
    Belohnung: Dreht euch in eine **beliebige Richtung**.

# note: A name.
# en: Spyglass
-loot-spyglass = Fernrohr

# note: The text of Spyglass.
# en: Take a harbor **within 2 steps of the Whirlpool**.
# en: Reward: Next round, play **every card face up**.
loot-spyglass-text =
    Besucht einen Hafen **höchstens 2 Schritte vom Strudel**.
    Belohnung: Legt nächste Runde **jede Karte offen**.

# note: A name.
# en: Singing Shell
-loot-singing-shell = Singende Muschel

# note: The text of Singing Shell.
# en: Take a harbor **after a Helm** card in the same row.
# en: Reward: **Talk freely**, until you agree to go on.
loot-singing-shell-text =
    Besucht einen Hafen **nach einem „Steuerrad“** in derselben Reihe.
    Belohnung: **Redet frei**, bis alle weiterspielen wollen.

# note: A name.
# en: Jade Turtle
-loot-jade-turtle = Jadeschildkröte

# note: The text of Jade Turtle.
# en: Take a harbor while the **wind points south**.
# en: Reward: Next round, take **no damage**, unless you chose it.
loot-jade-turtle-text =
    Besucht einen Hafen, während der **Wind nach Süden** zeigt.
    Belohnung: Nächste Runde **kein Schaden** (außer freiwilligem).

# note: A name.
# en: Sea Chart
-loot-sea-chart = Seekarte

# note: The text of Sea Chart.
# en: Take a harbor **next to a Current**.
# en: Reward: **Draw 1 card each**, past the hand limit, then **show all hands**.
loot-sea-chart-text =
    Besucht einen Hafen **neben einer Strömung**.
    Belohnung: **Zieht je 1 Karte**, auch über das Handlimit, dann **zeigt alle Handkarten**.

## Sentences

# note: This game's own 'example-deliver'.
# en: That earns the { $card }.
own-example-deliver = Das bringt euch die Beute „{ $card }“.

# note: This game's own 'module-deck-cargo'.
# en: Each face-up card asks for a way of taking a harbor. Take one in that way, **earn its reward at once**, and turn the card face down. One harbor can earn several, from left to right.
own-module-deck-cargo = Jede offene Karte verlangt, einen Hafen auf bestimmte Art zu besuchen. Gelingt das, **bekommt ihr sofort ihre Belohnung** und dreht sie um. Ein Hafen kann mehrere erfüllen, von links nach rechts.
