### Rules that last. Each may stand alone, or follow "next round," or "as long as …,".
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Hands

# en: your **hand limit** is { $cards }
hand-limit = **limit kart na ręce** wynosi { $cards }

# en: your **hand limit** is **{ $cards } less**
hand-less = **limit kart na ręce** jest **o { $cards } mniejszy**

# en: your **hand limit** is **{ $cards } more**
hand-more = **limit kart na ręce** jest **o { $cards } większy**

# en: **don't refill hands** until the round is over
late-draw = **nie dobierajcie kart**, aż runda się skończy

# en: the draw pile lies **face down**
hidden-pile = stos dobierania leży **zakryty**

# en: play with your **hands face up**
open-hands = grajcie w **otwarte karty**

## Filling the row

# en: cards go **face up** into { $slots }
face-up = na { NOUN($slots, case: "loc") } kładźcie karty **odkryte**

# en: **every card** goes into the row **face up**
face-up-all = **wszystkie karty** kładźcie w rzędzie **odkryte**

# en: fill the slots from **left to right**
fill-left-to-right = zapełniajcie miejsca **od lewej do prawej**

# en: fill the slots from **right to left**
fill-right-to-left = zapełniajcie miejsca **od prawej do lewej**

# en: play only into the **leftmost or rightmost** empty slot
fill-outside-in = zagrywajcie tylko na **pierwsze lub ostatnie** z wolnych miejsc

# en: play **next to a filled slot**, once there is one
fill-adjacent = zagrywajcie **obok zajętego miejsca**, jeśli takie jest

# en: never play **next to your own card**
fill-apart = nie wolno zagrywać **obok własnej karty**

# en: the start player must **begin** in { $slots }
opening = pierwszy gracz musi **zacząć** na { NOUN($slots, case: "loc") }

# en: { $cards } can't go in { $slots }
forbid = { NOUN($cards, case: "gen") } nie wolno kłaść na { NOUN($slots, case: "loc") }

# en: { $cards } can't be played
forbid-all = nie wolno zagrywać { NOUN($cards, case: "gen") }

# en: if you hold a { NOUN($cards, number: "one") }, you **must play** one
must-play-every-turn = każdy, kto ma { NOUN($cards, case: "acc", number: "one") }, **musi taką zagrać**

# en: whoever takes the **first turn** must play a { NOUN($cards, number: "one") }, if able
must-play-first-turn = grający **jako pierwszy** musi zagrać { NOUN($cards, case: "acc", number: "one") }, jeśli może

# en: whoever takes the **last turn** must play a { NOUN($cards, number: "one") }, if able
must-play-last-turn = grający **jako ostatni** musi zagrać { NOUN($cards, case: "acc", number: "one") }, jeśli może

# en: whoever takes the **first turn** plays a **random card** from hand
blind-first-turn = grający **jako pierwszy** zagrywa **losową kartę** z ręki

# en: whoever takes the **last turn** plays a **random card** from hand
blind-last-turn = grający **jako ostatni** zagrywa **losową kartę** z ręki

# en: on **every turn**, play a **random card** from your hand
blind-every-turn = w **każdej turze** gracz zagrywa **losową kartę** z ręki

# en: fill { $slots } from the **draw pile** before anyone plays
autopilot = przed pierwszą turą zapełnijcie { $slots } ze **stosu dobierania**

# en: the row starts with **exactly { $slots ->
# en:     [one] 1 slot
# en:    *[other] { $slots } slots
# en: }**
row-length =
    rząd ma wyjściowo **dokładnie { $slots } { $slots ->
        [one] miejsce
        [few] miejsca
       *[many] miejsc
    }**

# en: the row has **{ $slots ->
# en:     [one] 1 extra slot
# en:    *[other] { $slots } extra slots
# en: }** ({ $most } at most)
extra-slots =
    rząd ma **o { $slots } { $slots ->
        [one] miejsce
        [few] miejsca
       *[many] miejsc
    } więcej** (najwyżej { $most })

# en: the row has **{ $slots ->
# en:     [one] 1 fewer slot
# en:    *[other] { $slots } fewer slots
# en: }** ({ $least } at least)
fewer-slots =
    rząd ma **o { $slots } { $slots ->
        [one] miejsce
        [few] miejsca
       *[many] miejsc
    } mniej** (co najmniej { $least })

## Carrying it out

# en: carry out the row from **right to left**
order-right-to-left = wykonujcie rząd **od prawej do lewej**

# en: carry out the **odd slots first**, then the even ones
order-odd-first = wykonujcie karty **najpierw z miejsc nieparzystych**, potem z parzystych

# en: carry out the row in **random order**
order-random = wykonujcie rząd w **losowej kolejności**

# en: fill { $slots } as usual, but **skip** it
skip = zapełnijcie { $slots }, ale **nie wykonujcie** tej karty

# en: fill { $slots } as usual, but **skip** them
skip-several = zapełnijcie { $slots }, ale **nie wykonujcie** tych kart

# en: carry out { $slots } **twice**
twice = karty na { NOUN($slots, case: "loc") } wykonujcie **dwa razy**

# en: on cards that turn, **left and right are swapped**
mirror = na kartach obrotu **lewo i prawo są zamienione**

# en: on cards, **every left turn** becomes a **right turn**
turns-right = na kartach **każdy obrót w lewo** staje się obrotem **w prawo**

# en: on cards, **every right turn** becomes a **left turn**
turns-left = na kartach **każdy obrót w prawo** staje się obrotem **w lewo**

# en: { $cards } **do nothing**
void = { $cards } **nie działają**

# en: { $cards } are carried out **twice**
doubled = { $cards } wykonujcie **dwa razy**

# en: { $cards } do the **opposite**
inverted = { $cards } działają **na odwrót**

# en: **whoever played** a card makes its choices
chooser-player = o wyborach na karcie decyduje **ten, kto ją zagrał**

# en: the player **left of the start player** makes all choices in the row
chooser-next-player = o wszystkich wyborach w rzędzie decyduje osoba **na lewo od pierwszego gracza**

# en: whoever took the **last turn** makes all choices in the row
chooser-last-player = o wszystkich wyborach w rzędzie decyduje ten, kto miał **ostatnią turę**

# en: when an instruction offers a choice, **pick at random**
chooser-lot = o wyborach w poleceniach **decyduje los**

# en: the **start player stays the same**, whoever fills slot 1
start-player-stays = **pierwszy gracz się nie zmienia**, ktokolwiek zajmie miejsce 1

# en: the **next player clockwise** starts the next round
start-player-next-player = kolejną rundę zaczyna **następny gracz po lewej**

# en: draw the next **start player by lot**
start-player-lot = **wylosujcie** kolejnego **pierwszego gracza**

## Damage and the map

# en: **ignore the first { $amount ->
# en:     [1] damage
# en:    *[other] { $amount } damage
# en: }**, unless you chose it
shield = **ignorujecie pierwsze { $amount ->
        [one] uszkodzenie
        [few] { $amount } uszkodzenia
       *[many] { $amount } uszkodzeń
    }** (poza dobrowolnymi)

# en: **ignore the first { $amount ->
# en:     [1] damage
# en:    *[other] { $amount } damage
# en: }** of each round, unless you chose it
shield-each-round =
    w każdej rundzie **ignorujecie pierwsze { $amount ->
        [one] uszkodzenie
        [few] { $amount } uszkodzenia
       *[many] { $amount } uszkodzeń
    }** (poza dobrowolnymi)

# en: **repairs do nothing**
no-repairs = **naprawy nie działają**

# en: **no { $collectible }** can be taken
no-visits = **nie można zaliczać { NOUN($collectibles, case: "gen") }**

# en: take **no damage**, unless you chose it
immune-all = **nie otrzymujecie uszkodzeń** (poza dobrowolnymi)

# en: take **no damage** from hitting the **map's edge**
immune-edge = **nie otrzymujecie uszkodzeń** za uderzenie w **krawędź mapy**

# en: take **no damage** from **wrapping** round an edge
immune-wrap = **nie otrzymujecie uszkodzeń** za **przejście przez krawędź** mapy

# en: take **no damage** from a **wrong heading** at { NOUN($collectible, with: "a") }
immune-heading = **nie otrzymujecie uszkodzeń** za **zły kierunek** przy wejściu na kafelek { NOUN($collectible, case: "gen") }

# en: take **no damage** from **blocked tiles**
immune-blocked = **nie otrzymujecie uszkodzeń** od **zablokowanych kafelków**

# en: take **no damage** from being **too low**
immune-height = **nie otrzymujecie uszkodzeń** za **zbyt małą wysokość**

# en: take **no damage** from **track that ends** or doesn't meet
immune-track = **nie otrzymujecie uszkodzeń**, gdy **tor się urywa** lub nie łączy

# en: take **no damage** from **holes**
immune-hole = **nie otrzymujecie uszkodzeń** od **dziur**

# en: take **no damage** from pushing a **gauge past its end**
immune-strain = **nie otrzymujecie uszkodzeń** za **wyjście wskaźnika poza skalę**

# en: take **no damage** from **leaving the road**
immune-off-road = **nie otrzymujecie uszkodzeń** za **zjazd z drogi**

# en: take **no damage** from **collisions**
immune-collision = **nie otrzymujecie uszkodzeń** w **zderzeniach**

# en: take **no damage** from **cards, tiles or figures**, unless you chose it
immune-card = **nie otrzymujecie uszkodzeń** od **kart, kafelków ani figurek** (poza dobrowolnymi)

# note: $figure has its article.
# en: if **{ $figure }** is on the { $vehicle }'s tile, it **goes along** with the { $vehicle }
tow = **{ $figure }** na kafelku { NOUN($vehicle, case: "gen") } **przesuwa się razem** z { GENDER($vehicle) ->
        [f] nią
       *[m] nim
    }

# en: **figures** on the { $vehicle }'s tile **go along** with it
tow-all = **figurki** na kafelku { NOUN($vehicle, case: "gen") } **przesuwają się razem** z { GENDER($vehicle) ->
        [f] nią
       *[m] nim
    }

# en: **no figure goes along** with the { $vehicle }
tow-none = { $vehicle } **nie ciągnie żadnych figurek**

# en: **figures that drive** can share the { $vehicle }'s tile, and then **go along** with it
tow-driving = **jeżdżące figurki** mogą stać na kafelku { NOUN($vehicle, case: "gen") } i wtedy **przesuwają się razem** z { GENDER($vehicle) ->
        [f] nią
       *[m] nim
    }

# en: tiles and figures have **no effect** on the { $vehicle }
ignore-all = kafelki i figurki **nie działają** na { NOUN($vehicle, case: "acc") }

# en: **{ $name }** tiles have **no effect** on the { $vehicle }
ignore-tile = kafelki **{ $name } nie działają** na { NOUN($vehicle, case: "acc") }

# note: $figure has its article.
# en: meeting **{ $figure }** has **no effect**
ignore-figure = spotkanie **{ NOUN($figure, case: "gen") } nie ma skutków**
