### What can follow "if", "unless" and "as long as". $mover is the vehicle or a figure.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

# en: it is not so that { $condition }
not = nie jest tak, że { $condition }

# note: The $round below. It is empty where the sentence has named the round already.
# en: this round
so-far = w tej rundzie

## Counts. -none is 0, and -some is 1 or more. Otherwise $amount says how many, and ends in $count.

# en: the { $vehicle } has **not moved** { $round }
count-moves-none = { $vehicle } { $round } **się nie ruszył{ vehicle-did }**

# en: the { $vehicle } has **moved** { $round }
count-moves-some = { $vehicle } { $round } **się ruszył{ vehicle-did }**

# en: the { $vehicle } has moved **{ $amount } { $count ->
# en:     [one] tile
# en:    *[other] tiles
# en: }** { $round }
count-moves =
    { $vehicle } przebył{ vehicle-did } { $round } **{ $amount } { $count ->
        [one] pole
        [few] pola
       *[many] pól
    }**

# en: the { $vehicle } has **not turned** { $round }
count-turns-none = { $vehicle } { $round } **się nie obrócił{ vehicle-did }**

# en: the { $vehicle } has **turned** { $round }
count-turns-some = { $vehicle } { $round } **się obrócił{ vehicle-did }**

# note: $span is exactly, at-most, at-least or between.
# en: the { $vehicle } has turned **{ $count ->
# en:     [1] { $span ->
# en:         [exactly] exactly once
# en:        *[other] at most once
# en:     }
# en:    *[other] { $amount } times
# en: }** { $round }
count-turns =
    { $vehicle } wykonał{ vehicle-did } { $round } **{ $amount } { $count ->
        [one] obrót
        [few] obroty
       *[many] obrotów
    }**

# en: you have taken **no damage** { $round }
count-damage-none = **nie otrzymaliście** { $round } **uszkodzeń**

# en: you have taken **any damage** { $round }
count-damage-some = otrzymaliście { $round } **jakieś uszkodzenie**

# en: you have taken **{ $amount } damage** { $round }
count-damage =
    otrzymaliście { $round } **{ $amount } { $count ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }**

# en: you have taken **no { $collectible }** { $round }
count-collectibles-none = nie zaliczyliście { $round } **{ NOUN($collectible, case: "gen", with: "no") }**

# en: you have taken **{ NOUN($collectible, with: "a") }** { $round }
count-collectibles-some = zaliczyliście { $round } **{ NOUN($collectible, case: "acc") }**

# en: you have taken **{ $amount } { $count ->
# en:     [one] { $collectible }
# en:    *[other] { $collectibles }
# en: }** { $round }
count-collectibles =
    zaliczyliście { $round } **{ $amount } { $count ->
        [one] { NOUN($collectible, case: "acc") }
        [few] { NOUN($collectibles, case: "acc") }
       *[many] { NOUN($collectibles, case: "gen") }
    }**

# en: you have **no { $collectible }** yet
count-collected-none = nie macie jeszcze **{ NOUN($collectible, case: "gen", with: "no") }**

# en: you have **{ NOUN($collectible, with: "a") }** already
count-collected-some = macie już **{ NOUN($collectible, case: "acc") }**

# en: you have **{ $amount } { $count ->
# en:     [one] { $collectible }
# en:    *[other] { $collectibles }
# en: }** in all
count-collected =
    macie łącznie **{ $amount } { $count ->
        [one] { NOUN($collectible, case: "acc") }
        [few] { NOUN($collectibles, case: "acc") }
       *[many] { NOUN($collectibles, case: "gen") }
    }**

# en: you have **no health** left
count-health-none = nie macie już **kart życia**

# en: you have **any health** left
count-health-some = macie jeszcze **jakąś kartę życia**

# en: you have **{ $amount } health** left
count-health =
    macie **{ $amount } { $count ->
        [one] kartę
        [few] karty
       *[many] kart
    } życia**

# en: it is **round { $round }**
round-is = trwa **runda { $round }**

# en: it is **round { $round } or later**
round-from = trwa **runda { $round } lub późniejsza**

# en: it is **round { $round } or earlier**
round-until = trwa **runda { $round } lub wcześniejsza**

# en: it is one of **rounds { $first } to { $round }**
round-between = trwa jedna z **rund { $first }–{ $round }**

# en: you hold **no { $deck } card**
holding-none = nie macie **żadnej karty { NOUN($deck, case: "gen") }**

# en: you hold **{ NOUN($deck, with: "a") } card**
holding-some = macie **kartę { NOUN($deck, case: "gen") }**

# en: you hold **{ $amount } { $deck } { $count ->
# en:     [one] card
# en:    *[other] cards
# en: }**
holding =
    macie **{ $amount } { $count ->
        [one] kartę
        [few] karty
       *[many] kart
    } { NOUN($deck, case: "gen") }**

# en: you have delivered **no { $deck } card**
delivered-none = nie dostarczyliście **żadnej karty { NOUN($deck, case: "gen") }**

# en: you have delivered **{ NOUN($deck, with: "a") } card**
delivered-some = dostarczyliście **kartę { NOUN($deck, case: "gen") }**

# en: you have delivered **{ $amount } { $deck } { $count ->
# en:     [one] card
# en:    *[other] cards
# en: }**
delivered =
    dostarczyliście **{ $amount } { $count ->
        [one] kartę
        [few] karty
       *[many] kart
    } { NOUN($deck, case: "gen") }**

# en: no { NOUN($cards, number: "one-short") } has been turned up { $round }
played-none = nie odkryto { $round } żadnej { NOUN($cards, case: "gen", number: "one") }

# en: any { NOUN($cards, number: "one-short") } has been turned up { $round }
played-some = odkryto { $round } jakąś { NOUN($cards, case: "acc", number: "one") }

# en: **{ $amount }** { $count ->
# en:     [one] { NOUN($cards, number: "one-short") } has
# en:    *[other] { NOUN($cards, number: "short") } have
# en: } been turned up { $round }
played =
    odkryto { $round } **{ $amount }** { $count ->
        [one] { NOUN($cards, case: "acc", number: "one") }
        [few] { NOUN($cards, case: "acc") }
       *[many] { NOUN($cards, case: "gen") }
    }

# en: **no { $collectible }** is on the map
on-map-collectible-none = na mapie nie ma **{ NOUN($collectible, case: "gen", with: "no") }**

# en: **{ NOUN($collectible, with: "a") }** is on the map
on-map-collectible-some = na mapie jest **{ $collectible }**

# en: the map has **{ $amount } { $count ->
# en:     [one] { $collectible }
# en:    *[other] { $collectibles }
# en: }**
on-map-collectible =
    na mapie { $count ->
        [one] jest
        [few] są
       *[many] jest
    } **{ $amount } { $count ->
        [one] { $collectible }
        [few] { $collectibles }
       *[many] { NOUN($collectibles, case: "gen") }
    }**

# en: the map has **no hole**
on-map-hole-none = na mapie **nie ma dziur**

# en: the map has **a hole**
on-map-hole-some = na mapie jest **dziura**

# en: the map has **{ $amount } { $count ->
# en:     [one] hole
# en:    *[other] holes
# en: }**
on-map-hole =
    na mapie { $count ->
        [one] jest
        [few] są
       *[many] jest
    } **{ $amount } { $count ->
        [one] dziura
        [few] dziury
       *[many] dziur
    }**

# en: the map has **no { $name } tile**
on-map-tile-none = na mapie **nie ma kafelka „{ $name }”**

# en: the map has **{ NOUN($name, with: "a") } tile**
on-map-tile-some = na mapie jest **kafelek „{ $name }”**

# en: the map has **{ $amount } { $name } { $count ->
# en:     [one] tile
# en:    *[other] tiles
# en: }**
on-map-tile =
    na mapie { $count ->
        [one] jest
        [few] są
       *[many] jest
    } **{ $amount } { $count ->
        [one] kafelek
        [few] kafelki
       *[many] kafelków
    } „{ $name }”**

# en: **no { $name }** is on the map
on-map-figure-none = na mapie **nie ma { NOUN($name, case: "gen") }**

# en: **{ $figure }** is on the map
on-map-figure-some = na mapie jest **{ $figure }**

# en: **{ $figure }** is on **{ $amount } { $count ->
# en:     [one] tile
# en:    *[other] tiles
# en: }**
on-map-figure = **{ $figure }** zajmuje **{ $amount } { $count ->
        [one] kafelek
        [few] kafelki
       *[many] kafelków
    }**

## Gauges

# en: the **{ $gauge } is { $value }**
gauge-is = **{ $gauge } { gauge-verb } { $value }**

# en: the **{ $gauge } is { $low } or more**
gauge-at-least = **{ $gauge } { gauge-verb } co najmniej { $low }**

# en: the **{ $gauge } is { $high } or less**
gauge-at-most = **{ $gauge } { gauge-verb } najwyżej { $high }**

# en: the **{ $gauge } is { $low } to { $high }**
gauge-between = **{ $gauge } { gauge-verb } od { $low } do { $high }**

## The row. $card is one of the first two.

# en: this
this-card = ta karta

# en: the instruction
current-card = polecenie

# en: { $card } is in { $slots }
in-slot = { $card } leży na { NOUN($slots, case: "loc") }

# en: { $card } is not in { $slots }
not-in-slot = { $card } nie leży na { NOUN($slots, case: "loc") }

# en: **two cards of the same name** lie side by side in the row
twins = w rzędzie leżą obok siebie **dwie karty o tej samej nazwie**

# en: **no two cards of the same name** lie side by side in the row
no-twins = w rzędzie **nie leżą** obok siebie **dwie karty o tej samej nazwie**

## The map. $place has its article.

# en: the { $mover } is **on an edge tile**
standing-edge = { $mover } jest **na kafelku brzegowym**

# en: the { $mover } is **not on an edge tile**
standing-inside = { $mover } **nie jest na kafelku brzegowym**

# en: the { $mover } is **where it began** the round
standing-same-tile = { $mover } jest **tam, gdzie na początku** rundy

# en: the { $mover } is **not where it began** the round
standing-elsewhere = { $mover } jest **gdzie indziej niż na początku** rundy

# en: the { $mover } **faces { $side }**
facing = { $mover } jest **{ mover-turned } na { $side }**

# en: the { $mover } **doesn't face { $side }**
not-facing = { $mover } **nie jest { mover-turned } na { $side }**

# en: the { $mover } **faces the way of its tile's arrow**
facing-arrow = { $mover } jest **{ mover-turned } zgodnie ze strzałką** kafelka

# en: the { $mover } **doesn't face the way of its tile's arrow**
not-facing-arrow = { $mover } **nie jest { mover-turned } zgodnie ze strzałką** kafelka

# en: the { $mover } **faces the way it began** the round
facing-same-way = { $mover } jest **{ mover-turned } tak jak na początku** rundy

# en: the { $mover } **faces another way** than it began the round
facing-another-way = { $mover } jest **{ mover-turned } inaczej niż na początku** rundy

# en: the { $vehicle } has **entered { $place }** { $round }
entered = { $vehicle } **{ vehicle-entered }** { $round } **na { NOUN($place, case: "acc") }**

# en: the { $vehicle } **hasn't entered { $place }** { $round }
not-entered = { $vehicle } **nie { vehicle-entered }** { $round } **na { NOUN($place, case: "acc") }**

# en: the { $mover } is **within { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: } of { $place }**
near =
    { $mover } jest **najwyżej { $steps } { $steps ->
        [one] krok
        [few] kroki
       *[many] kroków
    } od { NOUN($place, case: "gen") }**

# en: the { $mover } is **not within { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: } of { $place }**
not-near =
    { $mover } jest **dalej niż { $steps } { $steps ->
        [one] krok
        [few] kroki
       *[many] kroków
    } od { NOUN($place, case: "gen") }**

# en: the { $mover } **points at { $place }**
sees = { $mover } **ma na wprost { NOUN($place, case: "acc") }**

# en: the { $mover } **doesn't point at { $place }**
not-sees = { $mover } **nie ma na wprost { NOUN($place, case: "gen") }**

# en: the { $mover } is **on { $place }**
near-on = { $mover } jest **na { NOUN($place, case: "loc") }**

# en: the { $mover } is **not on { $place }**
not-near-on = { $mover } **nie jest na { NOUN($place, case: "loc") }**

# en: the { $mover } **shares a tile with { $place }**
near-with = { $mover } jest **na tym samym kafelku co { $place }**

# en: the { $mover } **doesn't share a tile with { $place }**
not-near-with = { $mover } **nie jest na tym samym kafelku co { $place }**

# en: the { $mover } is **next to { $place }**
near-beside = { $mover } jest **obok { NOUN($place, case: "gen") }**

# en: the { $mover } is **not next to { $place }**
not-near-beside = { $mover } **nie jest obok { NOUN($place, case: "gen") }**

# en: the { $mover } is **on or next to { $place }**
near-on-or-beside = { $mover } jest **na { NOUN($place, case: "loc") } lub tuż obok**

# en: the { $mover } is **neither on nor next to { $place }**
not-near-on-or-beside = { $mover } **nie jest na { NOUN($place, case: "loc") } ani tuż obok**
