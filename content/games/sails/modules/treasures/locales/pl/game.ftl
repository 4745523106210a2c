### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Treasures
module-treasures-name = Skarby

# note: What the module brings.
# en: Old maps tell of riches, for a crew that comes into the right harbor in the right way.
module-treasures-text = Stare mapy obiecują bogactwa załodze, która we właściwy sposób zawinie do właściwego portu.

# note: A deck.
# en: Loot
-deck-loot =
    { $case ->
        [gen] Łupu
        [ins] Łupem
        [loc] Łupie
       *[nom] Łup
    }
    .gender = m

## Deck: rules

# note: The text of Treasures.
# en: Turn up **3 Loot cards**, and put the rest away.
rules-treasures-rule-1-text = Odkryjcie **3 karty Łupu**, a resztę odłóżcie.

## Deck: tiles

# note: A name, for: The ship can't enter. Trying costs 1 damage.
# en: Palm Isle
-tiles-palm-isle = Rajska wysepka

## Deck: vehicle

# note: A name, for: You may swap 2 tiles next to the ship. Neither may be a harbor, or have a piece on it.
# en: Dig
-vehicle-dig = Kopanie

## Deck: loot

# note: A name.
# en: Gold Chest
-loot-gold-chest = Skrzynia złota

# note: The text of Gold Chest.
# en: Take a harbor **next to a Palm Isle**.
# en: Reward: **Repair 2** damage.
loot-gold-chest-text = Zaliczcie port **obok Rajskiej wysepki**. Nagroda: **Naprawcie 2** uszkodzenia.

# note: A name.
# en: Black Pearl
-loot-black-pearl = Czarna perła

# note: The text of Black Pearl.
# en: Take a harbor **next to an Island**.
# en: Reward: **Repair 2** damage.
loot-black-pearl-text = Zaliczcie port **obok Wyspy**. Nagroda: **Naprawcie 2** uszkodzenia.

# note: A name.
# en: Lost Crown
-loot-lost-crown = Stara korona

# note: The text of Lost Crown.
# en: Take a harbor that is **not on the edge**.
# en: Reward: **Repair 1** damage.
loot-lost-crown-text = Zaliczcie port, który **nie leży na brzegu mapy**. Nagroda: **Naprawcie 1** uszkodzenie.

# note: A name.
# en: Brass Bell
-loot-brass-bell = Mosiężny dzwon

# note: The text of Brass Bell.
# en: Take a harbor at **wind strength 2 or more**.
# en: Reward: **Repair 1** damage, and set **any wind strength**.
loot-brass-bell-text = Zaliczcie port przy **sile wiatru co najmniej 2**. Nagroda: **Naprawcie 1** uszkodzenie i ustawcie **dowolną siłę wiatru**.

# note: A name.
# en: Old Compass
-loot-old-compass = Stary kompas

# note: The text of Old Compass.
# en: Take a harbor with the ship **facing north**.
# en: Reward: Point the **wind** in **any direction**.
loot-old-compass-text = Zaliczcie port statkiem **zwróconym na północ**. Nagroda: Ustawcie **wiatr** w **dowolnym kierunku**.

# note: A name.
# en: Golden Wheel
-loot-golden-wheel = Złoty ster

# note: The text of Golden Wheel.
# en: Take a harbor **within 2 steps of a Palm Isle**.
# en: Reward: Turn to **any heading**.
loot-golden-wheel-text = Zaliczcie port **najwyżej 2 kroki od Rajskiej wysepki**. Nagroda: Obróćcie statek w **dowolnym kierunku**.

# note: A name.
# en: Spyglass
-loot-spyglass = Luneta

# note: The text of Spyglass.
# en: Take a harbor **within 2 steps of the Whirlpool**.
# en: Reward: Next round, play **every card face up**.
loot-spyglass-text = Zaliczcie port **najwyżej 2 kroki od Wiru**. Nagroda: W następnej rundzie **wszystkie karty** kładźcie **odkryte**.

# note: A name.
# en: Singing Shell
-loot-singing-shell = Grająca muszla

# note: The text of Singing Shell.
# en: Take a harbor **after a Helm** card in the same row.
# en: Reward: **Talk freely**, until you agree to go on.
loot-singing-shell-text = Zaliczcie port **po karcie Ster** w tym samym rzędzie. Nagroda: **Rozmawiajcie do woli**, aż zechcecie grać dalej.

# note: A name.
# en: Jade Turtle
-loot-jade-turtle = Żółw z jadeitu

# note: The text of Jade Turtle.
# en: Take a harbor while the **wind points south**.
# en: Reward: Next round, take **no damage**, unless you chose it.
loot-jade-turtle-text = Zaliczcie port, gdy **wiatr wskazuje południe**. Nagroda: W następnej rundzie **nie otrzymujecie uszkodzeń** (poza dobrowolnymi).

# note: A name.
# en: Sea Chart
-loot-sea-chart = Mapa morska

# note: The text of Sea Chart.
# en: Take a harbor **next to a Current**.
# en: Reward: **Draw 1 card each**, past the hand limit, then **show all hands**.
loot-sea-chart-text = Zaliczcie port **obok Prądu**. Nagroda: **Dobierzcie po 1 karcie** ponad limit i **pokażcie sobie karty**.

## Sentences

# note: This game's own 'example-deliver'.
# en: That earns the { $card }.
own-example-deliver = Zdobywacie łup: { $card }.

# note: This game's own 'module-deck-cargo'.
# en: Each face-up card asks for a way of taking a harbor. Take one in that way, **earn its reward at once**, and turn the card face down. One harbor can earn several, from left to right.
own-module-deck-cargo = Każda odkryta karta mówi, jak zaliczyć port. Gdy wam się to uda, **od razu odbierzcie nagrodę** i zakryjcie kartę. Jeden port może dać kilka nagród, od lewej do prawej.
