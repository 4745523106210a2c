### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Treasures
module-treasures-name = Tesoros

# note: What the module brings.
# en: Old maps tell of riches, for a crew that comes into the right harbor in the right way.
module-treasures-text = Viejos mapas prometen riquezas a quien llegue al puerto adecuado de la forma adecuada.

# note: A deck.
# en: Loot
-deck-loot = Botín

## Deck: rules

# note: The text of Treasures.
# en: Turn up **3 Loot cards**, and put the rest away.
rules-treasures-rule-1-text = Revelad **3 cartas de Botín** y guardad el resto.

## Deck: tiles

# note: A name, for: The ship can't enter. Trying costs 1 damage.
# en: Palm Isle
-tiles-palm-isle = Islote
    .gender = m

## Deck: vehicle

# note: A name, for: You may swap 2 tiles next to the ship. Neither may be a harbor, or have a piece on it.
# en: Dig
-vehicle-dig = Excavar

## Deck: loot

# note: A name.
# en: Gold Chest
-loot-gold-chest = Cofre de oro

# note: The text of Gold Chest.
# en: Take a harbor **next to a Palm Isle**.
# en: Reward: **Repair 2** damage.
loot-gold-chest-text = Conseguid un puerto **junto a un Islote**.
    Premio: **Reparad 2** de daño.

# note: A name.
# en: Black Pearl
-loot-black-pearl = Perla negra

# note: The text of Black Pearl.
# en: Take a harbor **next to an Island**.
# en: Reward: **Repair 2** damage.
loot-black-pearl-text = Conseguid un puerto **junto a una Isla**.
    Premio: **Reparad 2** de daño.

# note: A name.
# en: Lost Crown
-loot-lost-crown = Corona perdida

# note: The text of Lost Crown.
# en: Take a harbor that is **not on the edge**.
# en: Reward: **Repair 1** damage.
loot-lost-crown-text = Conseguid un puerto que **no esté en el borde**.
    Premio: **Reparad 1** de daño.

# note: A name.
# en: Brass Bell
-loot-brass-bell = Campana de latón

# note: The text of Brass Bell.
# en: Take a harbor at **wind strength 2 or more**.
# en: Reward: **Repair 1** damage, and set **any wind strength**.
loot-brass-bell-text = Conseguid un puerto con **viento de fuerza 2 o más**.
    Premio: **Reparad 1** de daño y **elegid la fuerza del viento**.

# note: A name.
# en: Old Compass
-loot-old-compass = Brújula antigua

# note: The text of Old Compass.
# en: Take a harbor with the ship **facing north**.
# en: Reward: Point the **wind** in **any direction**.
loot-old-compass-text = Conseguid un puerto con el barco **rumbo al norte**.
    Premio: Orientad el **viento** en **cualquier dirección**.

# note: A name.
# en: Golden Wheel
-loot-golden-wheel = Timón dorado

# note: The text of Golden Wheel.
# en: Take a harbor **within 2 steps of a Palm Isle**.
# en: Reward: Turn to **any heading**.
loot-golden-wheel-text = Conseguid un puerto **a 2 pasos o menos de un Islote**.
    Premio: Girad a **cualquier rumbo**.

# note: A name.
# en: Spyglass
-loot-spyglass = Catalejo

# note: The text of Spyglass.
# en: Take a harbor **within 2 steps of the Whirlpool**.
# en: Reward: Next round, play **every card face up**.
loot-spyglass-text = Conseguid un puerto **a 2 pasos o menos del Remolino**.
    Premio: En la próxima ronda, jugad **todas las cartas bocarriba**.

# note: A name.
# en: Singing Shell
-loot-singing-shell = Caracola cantora

# note: The text of Singing Shell.
# en: Take a harbor **after a Helm** card in the same row.
# en: Reward: **Talk freely**, until you agree to go on.
loot-singing-shell-text = Conseguid un puerto **tras una carta de Timón** de la misma fila.
    Premio: **Hablad libremente** hasta que acordéis seguir.

# note: A name.
# en: Jade Turtle
-loot-jade-turtle = Tortuga de jade

# note: The text of Jade Turtle.
# en: Take a harbor while the **wind points south**.
# en: Reward: Next round, take **no damage**, unless you chose it.
loot-jade-turtle-text = Conseguid un puerto con el **viento hacia el sur**.
    Premio: En la próxima ronda, **no sufrís daño**, salvo el voluntario.

# note: A name.
# en: Sea Chart
-loot-sea-chart = Carta náutica

# note: The text of Sea Chart.
# en: Take a harbor **next to a Current**.
# en: Reward: **Draw 1 card each**, past the hand limit, then **show all hands**.
loot-sea-chart-text = Conseguid un puerto **junto a una Corriente**.
    Premio: **Robad 1 carta cada uno**, ignorando el límite de mano, y **enseñad vuestras cartas**.

## Sentences

# note: This game's own 'example-deliver'.
# en: That earns the { $card }.
own-example-deliver = Con eso ganáis la carta { $card }.

# note: This game's own 'module-deck-cargo'.
# en: Each face-up card asks for a way of taking a harbor. Take one in that way, **earn its reward at once**, and turn the card face down. One harbor can earn several, from left to right.
own-module-deck-cargo = Cada carta bocarriba pide una forma de conseguir un puerto. Si lo conseguís así, **cobrad su premio en el acto** y ponedla bocabajo. Un puerto vale para varias, de izquierda a derecha.
