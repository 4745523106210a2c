### Rules that last. Each may stand alone, or follow "next round," or "as long as …,".
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Hands

# en: your **hand limit** is { $cards }
hand-limit = euer **Handlimit** ist { $cards }

# en: your **hand limit** is **{ $cards } less**
hand-less = euer **Handlimit** ist **um { $cards } kleiner**

# en: your **hand limit** is **{ $cards } more**
hand-more = euer **Handlimit** ist **um { $cards } größer**

# en: **don't refill hands** until the round is over
late-draw = **zieht erst nach**, wenn die Runde vorbei ist

# en: the draw pile lies **face down**
hidden-pile = der Nachziehstapel liegt **verdeckt**

# en: play with your **hands face up**
open-hands = spielt mit **offenen Handkarten**

## Filling the row

# en: cards go **face up** into { $slots }
face-up = legt Karten **offen** auf { $slots }

# en: **every card** goes into the row **face up**
face-up-all = legt **jede Karte offen** in die Reihe

# en: fill the slots from **left to right**
fill-left-to-right = füllt die Plätze **von links nach rechts**

# en: fill the slots from **right to left**
fill-right-to-left = füllt die Plätze **von rechts nach links**

# en: play only into the **leftmost or rightmost** empty slot
fill-outside-in = legt nur auf den freien Platz **ganz links oder ganz rechts**

# en: play **next to a filled slot**, once there is one
fill-adjacent = legt nur **neben eine Karte**, sobald eine in der Reihe liegt

# en: never play **next to your own card**
fill-apart = legt nie **neben eine eigene Karte**

# en: the start player must **begin** in { $slots }
opening = der Startspieler muss auf { NOUN($slots, case: "dat") } **beginnen**

# en: { $cards } can't go in { $slots }
forbid = { $cards } dürfen nicht auf { $slots } gelegt werden

# en: { $cards } can't be played
forbid-all = { $cards } dürfen nicht gespielt werden

# en: if you hold a { NOUN($cards, number: "one") }, you **must play** one
must-play-every-turn = wer kann, **muss** eine { NOUN($cards, number: "one") } **spielen**

# en: whoever takes the **first turn** must play a { NOUN($cards, number: "one") }, if able
must-play-first-turn = wer **zuerst legt**, muss eine { NOUN($cards, number: "one") } spielen, falls möglich

# en: whoever takes the **last turn** must play a { NOUN($cards, number: "one") }, if able
must-play-last-turn = wer **zuletzt legt**, muss eine { NOUN($cards, number: "one") } spielen, falls möglich

# en: whoever takes the **first turn** plays a **random card** from hand
blind-first-turn = wer **zuerst legt**, spielt eine **zufällige Handkarte**

# en: whoever takes the **last turn** plays a **random card** from hand
blind-last-turn = wer **zuletzt legt**, spielt eine **zufällige Handkarte**

# en: on **every turn**, play a **random card** from your hand
blind-every-turn = spielt **immer** eine **zufällige Handkarte**

# en: fill { $slots } from the **draw pile** before anyone plays
autopilot = füllt { $slots } vom **Nachziehstapel**, bevor jemand legt

# en: the row starts with **exactly { $slots ->
# en:     [one] 1 slot
# en:    *[other] { $slots } slots
# en: }**
row-length = die Reihe beginnt mit **genau { $slots } { $slots ->
        [one] Platz
       *[other] Plätzen
    }**

# en: the row has **{ $slots ->
# en:     [one] 1 extra slot
# en:    *[other] { $slots } extra slots
# en: }** ({ $most } at most)
extra-slots = die Reihe hat **{ $slots } { $slots ->
        [one] Platz
       *[other] Plätze
    } mehr** (höchstens { $most })

# en: the row has **{ $slots ->
# en:     [one] 1 fewer slot
# en:    *[other] { $slots } fewer slots
# en: }** ({ $least } at least)
fewer-slots = die Reihe hat **{ $slots } { $slots ->
        [one] Platz
       *[other] Plätze
    } weniger** (mindestens { $least })

## Carrying it out

# en: carry out the row from **right to left**
order-right-to-left = führt die Reihe **von rechts nach links** aus

# en: carry out the **odd slots first**, then the even ones
order-odd-first = führt **erst die ungeraden Plätze** aus, dann die geraden

# en: carry out the row in **random order**
order-random = führt die Befehle in **zufälliger Folge** aus

# en: fill { $slots } as usual, but **skip** it
skip = füllt { $slots } wie üblich, aber **überspringt** ihn

# en: fill { $slots } as usual, but **skip** them
skip-several = füllt { $slots } wie üblich, aber **überspringt** sie

# en: carry out { $slots } **twice**
twice = führt { $slots } **zweimal** aus

# en: on cards that turn, **left and right are swapped**
mirror = auf Drehkarten sind **links und rechts vertauscht**

# en: on cards, **every left turn** becomes a **right turn**
turns-right = auf Karten wird **jede Linksdrehung** zur **Rechtsdrehung**

# en: on cards, **every right turn** becomes a **left turn**
turns-left = auf Karten wird **jede Rechtsdrehung** zur **Linksdrehung**

# en: { $cards } **do nothing**
void = { $cards } **bewirken nichts**

# en: { $cards } are carried out **twice**
doubled = { $cards } werden **zweimal** ausgeführt

# en: { $cards } do the **opposite**
inverted = { $cards } bewirken das **Gegenteil**

# en: **whoever played** a card makes its choices
chooser-player = **wer eine Karte gespielt hat**, entscheidet für sie

# en: the player **left of the start player** makes all choices in the row
chooser-next-player = wer **links vom Startspieler** sitzt, trifft alle Entscheidungen der Reihe

# en: whoever took the **last turn** makes all choices in the row
chooser-last-player = wer **zuletzt gelegt** hat, trifft alle Entscheidungen der Reihe

# en: when an instruction offers a choice, **pick at random**
chooser-lot = lässt ein Befehl die Wahl, **entscheidet das Los**

# en: the **start player stays the same**, whoever fills slot 1
start-player-stays = der **Startspieler bleibt derselbe**, egal wer Platz 1 füllt

# en: the **next player clockwise** starts the next round
start-player-next-player = der **Nächste im Uhrzeigersinn** beginnt die nächste Runde

# en: draw the next **start player by lot**
start-player-lot = **lost** den nächsten **Startspieler aus**

## Damage and the map

# en: **ignore the first { $amount ->
# en:     [1] damage
# en:    *[other] { $amount } damage
# en: }**, unless you chose it
shield = **ignoriert { $amount ->
        [one] den ersten
       *[other] die ersten { $amount }
    } Schaden** (außer freiwilligen)

# en: **ignore the first { $amount ->
# en:     [1] damage
# en:    *[other] { $amount } damage
# en: }** of each round, unless you chose it
shield-each-round = **ignoriert { $amount ->
        [one] den ersten
       *[other] die ersten { $amount }
    } Schaden** jeder Runde (außer freiwilligen)

# en: **repairs do nothing**
no-repairs = **Reparaturen bewirken nichts**

# en: **no { $collectible }** can be taken
no-visits = ihr könnt **{ NOUN($collectible, case: "acc", with: "no") }** einsammeln

# en: take **no damage**, unless you chose it
immune-all = ihr nehmt **keinen Schaden** (außer freiwilligen)

# en: take **no damage** from hitting the **map's edge**
immune-edge = ihr nehmt **keinen Schaden** am **Spielplanrand**

# en: take **no damage** from **wrapping** round an edge
immune-wrap = ihr nehmt **keinen Schaden** beim **Überqueren des Rands**

# en: take **no damage** from a **wrong heading** at { NOUN($collectible, with: "a") }
immune-heading = ihr nehmt **keinen Schaden** durch **falsche Ausrichtung** an { NOUN($collectible, case: "dat", with: "a") }

# en: take **no damage** from **blocked tiles**
immune-blocked = ihr nehmt **keinen Schaden** durch **gesperrte Felder**

# en: take **no damage** from being **too low**
immune-height = ihr nehmt **keinen Schaden**, wenn ihr **zu tief** seid

# en: take **no damage** from **track that ends** or doesn't meet
immune-track = ihr nehmt **keinen Schaden** durch **Gleise ohne Anschluss**

# en: take **no damage** from **holes**
immune-hole = ihr nehmt **keinen Schaden** durch **Löcher**

# en: take **no damage** from pushing a **gauge past its end**
immune-strain = ihr nehmt **keinen Schaden**, wenn eine **Anzeige über ihr Ende** hinaus soll

# en: take **no damage** from **leaving the road**
immune-off-road = ihr nehmt **keinen Schaden** durch **Verlassen der Straße**

# en: take **no damage** from **collisions**
immune-collision = ihr nehmt **keinen Schaden** durch **Zusammenstöße**

# en: take **no damage** from **cards, tiles or figures**, unless you chose it
immune-card = ihr nehmt **keinen Schaden** durch **Karten, Felder oder Figuren** (außer freiwilligen)

# note: $figure has its article.
# en: if **{ $figure }** is on the { $vehicle }'s tile, it **goes along** with the { $vehicle }
tow = { NOUN($vehicle, with: "the") } **nimmt { NOUN($figure, case: "acc") } mit**, wenn beide auf demselben Feld sind

# en: **figures** on the { $vehicle }'s tile **go along** with it
tow-all = { NOUN($vehicle, with: "the") } **nimmt Figuren** auf demselben Feld **mit**

# en: **no figure goes along** with the { $vehicle }
tow-none = { NOUN($vehicle, with: "the") } **nimmt keine Figur mit**

# en: **figures that drive** can share the { $vehicle }'s tile, and then **go along** with it
tow-driving = **fahrende Figuren** dürfen mit { NOUN($vehicle, case: "dat", with: "the") } auf einem Feld stehen und werden dann **mitgenommen**

# en: tiles and figures have **no effect** on the { $vehicle }
ignore-all = Felder und Figuren haben **keine Wirkung** auf { NOUN($vehicle, case: "acc", with: "the") }

# en: **{ $name }** tiles have **no effect** on the { $vehicle }
ignore-tile = **„{ $name }“**-Felder haben **keine Wirkung** auf { NOUN($vehicle, case: "acc", with: "the") }

# note: $figure has its article.
# en: meeting **{ $figure }** has **no effect**
ignore-figure = eine Begegnung mit **{ NOUN($figure, case: "dat") }** hat **keine Wirkung**
