### What a card does. A message in lower case is a command to the players, which may stand alone or
### follow a condition. One that ends in -note is a whole sentence that comes after it.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Ways to move, as $way below

# en: forward
way-ahead = do przodu

# en: backward
way-ahead-back = do tyłu

# en: forward or backward
way-either = do przodu lub do tyłu

# en: in any direction
way-any = w dowolną stronę

# en: to the left
way-left = w lewo

# en: to the right
way-right = w prawo

# en: north
way-north = na północ

# en: east
way-east = na wschód

# en: south
way-south = na południe

# en: west
way-west = na zachód

# en: with the arrow
way-arrow = zgodnie ze strzałką

# en: against the arrow
way-arrow-back = przeciwnie do strzałki

# en: the way you were going
way-onward = dalej w tę samą stronę

# en: back the way you came
way-onward-back = z powrotem

# en: toward { $place }
way-toward = w stronę { NOUN($place, case: "gen") }

# en: away from { $place }
way-toward-back = dalej od { NOUN($place, case: "gen") }

# note: $gauge is a compass, such as the wind.
# en: with the { $gauge }
way-compass = z { NOUN($gauge, case: "ins") }

# en: against the { $gauge }
way-compass-back = pod { NOUN($gauge, case: "acc") }

## Moving. Those that end in -figure move another piece than the vehicle.

# en: move **{ $tiles ->
# en:     [one] 1 tile
# en:    *[other] { $tiles } tiles
# en: } { $way }**
move =
    przesuńcie { NOUN($vehicle, case: "acc") } o **{ $tiles } { $tiles ->
        [one] pole
        [few] pola
       *[many] pól
    } { $way }**

# en: move { $figure } **{ $tiles ->
# en:     [one] 1 tile
# en:    *[other] { $tiles } tiles
# en: } { $way }**
move-figure =
    przesuńcie { NOUN($figure, case: "acc") } o **{ $tiles } { $tiles ->
        [one] pole
        [few] pola
       *[many] pól
    } { $way }**

# en: move **{ $way }** as many tiles as the **{ $gauge }** shows
move-by-gauge = przesuńcie { NOUN($vehicle, case: "acc") } **{ $way }** o tyle pól, ile { gauge-verb } **{ $gauge }**

# en: move { $figure } **{ $way }** as many tiles as the **{ $gauge }** shows
move-by-gauge-figure = przesuńcie { NOUN($figure, case: "acc") } **{ $way }** o tyle pól, ile { gauge-verb } **{ $gauge }**

# en: **jump { $tiles ->
# en:     [one] 1 tile
# en:    *[other] { $tiles } tiles
# en: } { $way }**
jump = **przeskoczcie** { NOUN($vehicle, case: "ins") } o **{ $tiles } { $tiles ->
        [one] pole
        [few] pola
       *[many] pól
    } { $way }**

# en: make { $figure } **jump { $tiles ->
# en:     [one] 1 tile
# en:    *[other] { $tiles } tiles
# en: } { $way }**
jump-figure = **przeskoczcie** { NOUN($figure, case: "ins") } o **{ $tiles } { $tiles ->
        [one] pole
        [few] pola
       *[many] pól
    } { $way }**

# en: **jump { $way }** as many tiles as the **{ $gauge }** shows
jump-by-gauge = **przeskoczcie** { NOUN($vehicle, case: "ins") } **{ $way }** o tyle pól, ile { gauge-verb } **{ $gauge }**

# en: make { $figure } **jump { $way }** as many tiles as the **{ $gauge }** shows
jump-by-gauge-figure = **przeskoczcie** { NOUN($figure, case: "ins") } **{ $way }** o tyle pól, ile { gauge-verb } **{ $gauge }**

# en: A jump enters only its last tile.
jump-note = Przy skoku wchodzi się tylko na ostatni kafelek.

# en: It wraps round an edge{ $damage ->
# en:     [0] {""}
# en:    *[other] , for { $damage } damage
# en: }.
jump-wraps-note =
    Można skoczyć przez krawędź{ $damage ->
        [0] {""}
       *[other] , za { $damage } { $damage ->
            [one] uszkodzenie
            [few] uszkodzenia
           *[many] uszkodzeń
        }
    }.

# note: What the gauge shows may be negative.
# en: Below 0, go backward.
below-zero = Poniżej 0 – do tyłu.

# en: Below 0, go the other way.
below-zero-aside = Poniżej 0 – w przeciwną stronę.

# en: **stay** where you are
stay = **zostańcie** w miejscu

# en: leave { $figure } **where it is**
stay-figure = zostawcie { NOUN($figure, case: "acc") } **w miejscu**

# en: { $move }, at **any height**
any-height = { $move } na **dowolnej wysokości**

# en: { $move }, without turning
without-turning = { $move }, bez obracania

# en: Keep your heading.
keep-heading = Bez obracania.

# en: move **{ $way } until stopped**
glide = przesuwajcie { NOUN($vehicle, case: "acc") } **{ $way } do oporu**

# en: move { $figure } **{ $way } until stopped**
glide-figure = przesuwajcie { NOUN($figure, case: "acc") } **{ $way } do oporu**

# en: Stop unharmed before the edge or an obstacle, or on { NOUN($collectible, with: "a") }.
glide-note = Ruch kończy się bez uszkodzeń przed krawędzią lub przeszkodą albo na kafelku { NOUN($collectible, case: "gen") }.

# en: Stop unharmed before the edge or an obstacle. Stop on { NOUN($collectible, with: "a") }, or before it if your heading is wrong.
glide-note-arrows = Stańcie bez uszkodzeń przed krawędzią lub przeszkodą. Stańcie na kafelku { NOUN($collectible, case: "gen") }, a przy złym kierunku przed nim.

# en: **slide 1 more tile** the way you were going
slide = **przesuńcie { NOUN($vehicle, case: "acc") } o jeszcze 1 pole** w tę samą stronę

# en: make { $figure } **slide 1 more tile**
slide-figure = **przesuńcie** { NOUN($figure, case: "acc") } **o jeszcze 1 pole**

# en: As an exception, the tile that you slide onto acts too.
slide-note = Wyjątkowo działa też kafelek, na który tak wjedziecie.

# en: **jump** to **{ $place }**
warp = **przeskoczcie** na **{ NOUN($place, case: "acc") }**

# en: **put** { $figure } on **{ $place }**
warp-figure = **przenieście** { NOUN($figure, case: "acc") } na **{ NOUN($place, case: "acc") }**

# en: **put the { $vehicle } back** as it stood when the round began
rewind-round = **ustawcie { NOUN($vehicle, case: "acc") } tak**, jak stał{ vehicle-did } na początku rundy

# en: **put the { $vehicle } back** as it stood before the latest vehicle card
rewind-instruction = **ustawcie { NOUN($vehicle, case: "acc") } tak**, jak stał{ vehicle-did } przed ostatnią kartą pojazdu

# en: Nothing else is undone.
rewind-note = Niczego więcej nie cofajcie.

## Turning. $side is one of the first three, and $angle one of the next five.

# en: left
side-left = w lewo

# en: right
side-right = w prawo

# en: left or right
side-either = w lewo lub w prawo

# en: **{ $degrees }° { $side }**
angle = o **{ $degrees }° { $side }**

# en: **{ $degrees }° { $side }**, or not at all
angle-or-none = o **{ $degrees }° { $side }** albo wcale

# en: **up to { $degrees }° { $side }**
angle-up-to = o **najwyżej { $degrees }° { $side }**

# en: **up to { $left }° left**, or **up to { $right }° right**
angle-uneven = o **najwyżej { $left }° w lewo** lub **najwyżej { $right }° w prawo**

# en: **{ $least }° to { $most }° { $side }**
angle-between = o **{ $least }–{ $most }° { $side }**

# en: turn { $angle }
turn = obróćcie { NOUN($vehicle, case: "acc") } { $angle }

# en: turn { $figure } { $angle }
turn-figure = obróćcie { NOUN($figure, case: "acc") } { $angle }

# en: **turn around**
turn-around = **zawróćcie** { NOUN($vehicle, case: "acc") }

# en: **turn** { $figure } **around**
turn-around-figure = **zawróćcie** { NOUN($figure, case: "acc") }

# en: **turn around**, give or take { $degrees }°
turn-about = obróćcie { NOUN($vehicle, case: "acc") } o **180°**, plus minus { $degrees }°

# en: **turn** { $figure } **around**, give or take { $degrees }°
turn-about-figure = obróćcie { NOUN($figure, case: "acc") } o **180°**, plus minus { $degrees }°

# en: turn to **any heading**
turn-any = obróćcie { NOUN($vehicle, case: "acc") } w **dowolnym kierunku**

# en: turn { $figure } to **any heading**
turn-any-figure = obróćcie { NOUN($figure, case: "acc") } w **dowolnym kierunku**

# en: **keep** your heading
stay-facing = **nie obracajcie** { NOUN($vehicle, case: "gen") }

# en: **don't turn** { $figure }
stay-facing-figure = **nie obracajcie** { NOUN($figure, case: "gen") }

# note: On rails.
# en: turn to the **next exit** on the { $side }
turn-next-exit = skręćcie { $side }, do **następnego wyjazdu**

# note: On rails.
# en: turn to **any exit**
turn-any-exit = skręćcie do **dowolnego wyjazdu**

## Gauges. A scale has two ends, a dial starts over, and a compass points a way.

# en: **raise the { $gauge }** by { $steps }
shift-scale-up =
    { NOUN($gauge, case: "verb") ->
        [clock] **przesuńcie { NOUN($gauge, case: "acc") }** o { $steps } do przodu
       *[other] **zwiększcie { NOUN($gauge, case: "acc") }** o { $steps }
    }

# en: **lower the { $gauge }** by { $steps }
shift-scale-down =
    { NOUN($gauge, case: "verb") ->
        [clock] **cofnijcie { NOUN($gauge, case: "acc") }** o { $steps }
       *[other] **zmniejszcie { NOUN($gauge, case: "acc") }** o { $steps }
    }

# en: **raise or lower the { $gauge }** by { $steps }
shift-scale-either =
    { NOUN($gauge, case: "verb") ->
        [clock] **przestawcie { NOUN($gauge, case: "acc") }** o { $steps } w dowolną stronę
       *[other] **zwiększcie lub zmniejszcie { NOUN($gauge, case: "acc") }** o { $steps }
    }

# en: **turn the { $gauge }** { $degrees }° clockwise
shift-compass-up = **obróćcie { NOUN($gauge, case: "acc") }** o { $degrees }° w prawo

# en: **turn the { $gauge }** { $degrees }° counterclockwise
shift-compass-down = **obróćcie { NOUN($gauge, case: "acc") }** o { $degrees }° w lewo

# en: **turn the { $gauge }** { $degrees }° either way
shift-compass-either = **obróćcie { NOUN($gauge, case: "acc") }** o { $degrees }° w lewo lub w prawo

# en: **move the { $gauge }** { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: } on
shift-dial-up = **przestawcie { NOUN($gauge, case: "acc") }** o { $steps } do przodu

# en: **move the { $gauge }** { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: } back
shift-dial-down = **przestawcie { NOUN($gauge, case: "acc") }** o { $steps } do tyłu

# en: **move the { $gauge }** { $steps ->
# en:     [one] 1 step
# en:    *[other] { $steps } steps
# en: } either way
shift-dial-either = **przestawcie { NOUN($gauge, case: "acc") }** o { $steps } w dowolną stronę

# note: A dial with two positions.
# en: **flip the { $gauge }**
shift-flip = **przełączcie { NOUN($gauge, case: "acc") }**

# en: set the **{ $gauge } to { $value }**
set = ustawcie **{ NOUN($gauge, case: "acc") } na { $value }**

# en: set the **{ $gauge }** to **any value**
set-any = ustawcie **{ NOUN($gauge, case: "acc") } dowolnie**

# en: point the **{ $gauge }** in **any direction**
set-any-compass = ustawcie **{ NOUN($gauge, case: "acc") }** w **dowolnym kierunku**

# en: set the **{ $gauge } at random**
set-random = ustawcie **{ NOUN($gauge, case: "acc") } losowo**

# en: point the **{ $gauge }** in a **random direction**
set-random-compass = ustawcie **{ NOUN($gauge, case: "acc") }** w **losowym kierunku**

## Health, and the game's end

# en: take **{ $amount } damage**
damage =
    otrzymujecie **{ $amount } { $amount ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }**

# en: **repair { $amount }** damage
repair = **naprawcie { $amount }** { $amount ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }

# en: **you win**
win = **wygrywacie**

# en: **you lose**
lose = **przegrywacie**

## The map

# en: you may **rotate the tile ahead**, if it is unoccupied
rotate-ahead = możecie **obrócić kafelek z przodu**, jeśli jest wolny

# en: you may **rotate 1 unoccupied tile** next to the { $mover }
rotate-near = możecie **obrócić 1 wolny kafelek** obok { NOUN($mover, case: "gen") }

# en: you may **rotate any unoccupied tile**
rotate-any = możecie **obrócić dowolny wolny kafelek**

# en: you may **swap 2 tiles** next to the { $mover }
swap-tiles-near = możecie **zamienić miejscami 2 kafelki** obok { NOUN($mover, case: "gen") }

# en: you may **swap 2 of the 8 tiles** around the { $mover }
swap-tiles-around = możecie **zamienić miejscami 2 z 8 kafelków** wokół { NOUN($mover, case: "gen") }

# en: you may **swap any 2 tiles**
swap-tiles-any = możecie **zamienić miejscami 2 dowolne kafelki**

# en: Neither may be { NOUN($collectible, with: "a") }, or have a piece on it.
swap-tiles-note = Oba muszą być wolne i żaden nie może być { NOUN($collectible, case: "ins") }.

# en: **remove { $place }** from the map
collapse = **usuńcie** z mapy **{ NOUN($place, case: "acc") }**

# en: It leaves a hole.
collapse-note = Zostaje dziura.

# en: **replace { $place }** from the tile deck
clear = **wymieńcie { NOUN($place, case: "acc") }** na kafelek ze stosu zapasowego

# en: **lay a tile** from the chart pile on each empty place **next to the { $mover }**, clockwise from north
chart-near = **dołóżcie kafelek** ze stosu odkryć na każde puste pole **obok { NOUN($mover, case: "gen") }**, od północy, zgodnie z ruchem wskazówek zegara

# en: **lay a tile** from the chart pile on each empty place **straight ahead**, nearest first
chart-line = **dołóżcie kafelek** ze stosu odkryć na każde puste pole **na wprost**, od najbliższego

# en: Each tile's top points away from the { $mover }.
chart-note = Kładźcie je dolnym brzegiem w stronę { NOUN($mover, case: "gen") }.

# en: { $steps ->
# en:     [0] **take the { $collectible }** that the { $mover } is on
# en:     [one] **take 1 { $collectible }** within 1 step
# en:    *[other] **take 1 { $collectible }** within { $steps } steps
# en: }
collect =
    { $steps ->
        [0] **zaliczcie { NOUN($collectible, case: "acc") }** pod { NOUN($mover, case: "ins") }
        [one] **zaliczcie 1 { NOUN($collectible, case: "acc") }** w zasięgu 1 kroku
       *[other] **zaliczcie 1 { NOUN($collectible, case: "acc") }** w zasięgu { $steps } kroków
    }

# note: $figure has its article.
# en: **put { $figure }** on { $place }
place = **połóżcie { NOUN($figure, case: "acc") }** na { NOUN($place, case: "loc") }

# note: $figure has its article.
# en: **take { $figure }** off the map
remove = **zdejmijcie** z mapy **{ NOUN($figure, case: "acc") }**

# note: $figure has none.
# en: **take off every { $figure }** that is on { $place }
remove-every = **zdejmijcie { NOUN($figure, case: "acc", with: "each") }**, jeśli stoi na { NOUN($place, case: "loc") }

## The row

# en: **cancel** { $card }
cancel = **anulujcie** { $card }

# en: make { $card } happen **twice**
double = { $card } wykonajcie **dwa razy**

# en: make { $card } do the **opposite**
invert = { $card } wykonajcie **na odwrót**

# en: Swap forward and back, left and right, more and less.
invert-note = Zamieńcie przód z tyłem, lewo z prawem, więcej z mniej.

# en: **swap 2 instructions** that are still waiting
swap-any = **zamieńcie miejscami 2 oczekujące polecenia**

# en: **swap 2 waiting instructions** that lie side by side
swap-neighbours = **zamieńcie miejscami 2 sąsiednie** oczekujące polecenia

# en: **reverse the order** of the waiting instructions
reorder-reverse = **odwróćcie kolejność** oczekujących poleceń

# en: send the **next** instruction to the **back** of the line
reorder-first-to-last = przenieście **następne** polecenie na **koniec** kolejki

# en: bring the **last** waiting instruction to the **front**
reorder-last-to-first = przenieście **ostatnie** oczekujące polecenie na **początek** kolejki

# en: **turn up { $cards ->
# en:     [one] 1 face-down card
# en:    *[other] { $cards } face-down cards
# en: }** in the row
reveal = **odkryjcie { $cards } { $cards ->
        [one] zakrytą kartę
        [few] zakryte karty
       *[many] zakrytych kart
    }** w rzędzie

# en: **repeat** this round's **previous** vehicle card
repeat-previous = **powtórzcie poprzednią** kartę pojazdu z tej rundy

# en: **repeat** this round's **first** vehicle card
repeat-first = **powtórzcie pierwszą** kartę pojazdu z tej rundy

# en: carry out the **top card of the draw pile**
extra-pile = wykonajcie **wierzchnią kartę stosu dobierania**

# en: use this as **any other vehicle card** in the game
wildcard = użyjcie tej karty jako **dowolnej innej karty pojazdu** z gry

# en: carry out **any vehicle card** in the game
wildcard-elsewhere = wykonajcie **dowolną kartę pojazdu** z gry

# en: **end the round**
end-round = **zakończcie rundę**

# en: Waiting instructions are not carried out.
end-round-note = Oczekujące polecenia przepadają.

# en: **add or remove 1 slot** at the end of the row, for good ({ $least } to { $most } in all)
speedup-either = na stałe **dodajcie lub usuńcie 1 miejsce** na końcu rzędu (łącznie { $least }–{ $most })

# en: **add 1 slot** at the end of the row, for good ({ $most } at most)
speedup-add = na stałe **dodajcie 1 miejsce** na końcu rzędu (do { $most } miejsc)

# en: **remove 1 slot** at the end of the row, for good (keep at least { $least })
speedup-remove = na stałe **usuńcie 1 miejsce** z końca rzędu (minimum to { $least })

# en: Whoever played this fills a new slot.
speedup-note = Nowe miejsce zapełnia ten, kto zagrał tę kartę.

## Hands. $who is one of the first two. Those that end in -you speak to one player.

# en: whoever played this
who-played = zagrywający tę kartę

# en: the start player
who-starts = pierwszy gracz

# en: { $who } **replaces** { $card } with a card from their hand, and draws
replace = { $who } **zastępuje** { $card } kartą z ręki i dobiera

# en: **replace** { $card } with a card from your hand, and draw
replace-you = **zastąp** { $card } kartą z ręki i dobierz

# en: { $who } carries out **1 extra card** from their hand, and draws
extra-hand = { $who } wykonuje **1 dodatkową kartę** z ręki i dobiera

# en: carry out **1 extra card** from your hand, and draw
extra-hand-you = wykonaj **1 dodatkową kartę** z ręki i dobierz

# en: { $who } **shows their hand**, in silence
show-hand = { $who } bez słowa **pokazuje swoje karty**

# en: **show your hand**, in silence
show-hand-you = bez słowa **pokaż swoje karty**

# en: { $who } **discards their hand** and draws a new one
redraw = { $who } **odrzuca karty z ręki** i dobiera nowe

# en: **discard your hand** and draw a new one
redraw-you = **odrzuć karty z ręki** i dobierz nowe

# en: **discard all hands** and draw new ones
redraw-all = **wszyscy odrzućcie karty z ręki** i dobierzcie nowe

# en: **show all hands**, in silence
show-hands = bez słowa **pokażcie sobie karty**

# en: **talk freely**, even about your hands, until you agree to go on
discuss = **rozmawiajcie do woli**, nawet o swoich kartach, aż zechcecie grać dalej

# en: **draw { $cards ->
# en:     [one] 1 card
# en:    *[other] { $cards } cards
# en: } each**, past the hand limit
draw = **dobierzcie po { $cards } { $cards ->
        [one] karcie
        [few] karty
       *[many] kart
    }** ponad limit

## Other decks. $deck is the name of one.

# en: **replace the GPS card** with a new one
gps-redraw = **wymieńcie kartę GPS** na nową

# en: **ignore the bad squares** of this round's GPS card
gps-no-penalty = **zignorujcie złe pola** karty GPS z tej rundy

# en: count a **good GPS square** as visited this round
gps-bonus = uznajcie **dobre pole GPS** za odwiedzone w tej rundzie

# en: discard **{ $cards ->
# en:     [one] 1 time card
# en:    *[other] { $cards } time cards
# en: }**
time-discard =
    odrzućcie **{ $cards } { $cards ->
        [one] kartę
        [few] karty
       *[many] kart
    } czasu**

# en: **regain { $cards ->
# en:     [one] 1 time card
# en:    *[other] { $cards } time cards
# en: }**
time-regain = **odzyskajcie { $cards } { $cards ->
        [one] kartę
        [few] karty
       *[many] kart
    } czasu**

# en: **turn up { NOUN($deck, with: "a") } card**
flip = **odkryjcie kartę { NOUN($deck, case: "gen") }**

# en: **discard** your oldest **{ $deck } card**
discard = **odrzućcie** najstarszą **kartę { NOUN($deck, case: "gen") }**

# en: **discard this card**
discard-this = **odrzućcie tę kartę**
