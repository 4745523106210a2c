### How the parts of a card's text are put together. $do is one or more commands or rules.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## One after another

# en: do nothing
nothing = nic nie róbcie

# en: nothing happens
nothing-happens = nic się nie dzieje

# en: nothing changes
nothing-changes = nic się nie zmienia

# note: Two commands in turn.
# en: { $others }, then { $last }
then =
    { $others }, a potem{ $mood ->
        [command] { " " }{ $last }
       *[other] : { $last }
    }

# note: Two rules that both hold.
# en: { $others }, and { $last }
also = { $others }, a ponadto { $last }

# note: Opens a sentence that follows a choice or a rule.
# en: after that, { $do }
then-sentence = następnie{ and-do }

# note: Opens a sentence that follows a condition, and doesn't depend on it.
# en: then, in any case, { $do }
then-in-any-case = potem, niezależnie od tego, { $do }

# note: One command, and nothing else on the card.
# en: { $do }, { $times ->
# en:     [2] twice
# en:    *[other] { $times } times
# en: }
times-alone =
    { $do } – { $times ->
        [2] dwa
       *[other] { $times }
    } razy

# note: One command among others. Only it is repeated.
# en: { $do } ({ $times ->
# en:     [2] twice
# en:    *[other] { $times } times
# en: })
times-one =
    { $do } ({ $times ->
        [2] dwa
       *[other] { $times }
    } razy)

# en: do this **{ $times ->
# en:     [2] twice
# en:    *[other] { $times } times
# en: }**: { $do }
times-all =
    wykonajcie **{ $times ->
        [2] dwa
       *[other] { $times }
    } razy**: { $do }

# en: do this **as often as the { $gauge }** shows: { $do }
times-gauge = wykonajcie **tyle razy, ile { gauge-verb } { $gauge }**: { $do }

# en: Ignore a minus sign.
times-gauge-note = Minus się nie liczy.

# en: **for each** { NOUN($cards, number: "one-short") } turned up so far this round, { $do }
for-each = **za każdą** odkrytą dotąd w tej rundzie { NOUN($cards, case: "acc", number: "one") }{ and-do }

# note: A figure does $do, in place of the vehicle.
# en: for each **{ $figure }**: { $do }
send = dla **{ NOUN($figure, case: "gen", with: "each") }**: { $do }

# note: $figures is one send-one-option, or several joined by "or".
# en: pick { $figures }, and { $do }
send-one = wybierzcie { $figures }, po czym { $do }

# note: $figure has its article.
# en: **{ $figure }**
send-one-option = **{ NOUN($figure, case: "acc") }**

## Conditions. Those that end in -aside have more after them, which doesn't depend on the condition.

# en: if { $condition }, { $do }
if = jeśli { $condition }, { $do }

# en: { $do } (if { $condition })
if-aside = { $do } (jeśli { $condition })

# en: unless { $condition }, { $do }
unless = { $do } – chyba że { $condition }

# en: { $do } (unless { $condition })
unless-aside = { $do } (chyba że { $condition })

# en: in { $slots }, { $do }
if-slot = na { NOUN($slots, case: "loc") }: { $do }

# en: { $do } (only in { $slots })
if-slot-aside = { $do } (tylko na { NOUN($slots, case: "loc") })

# note: $first is a condition with its command.
# en: { $first }; otherwise, { $do }
otherwise = { $first }; w przeciwnym razie{ and-do }

# note: $first is about an odd slot.
# en: { $first }; in an **even** one, { $do }
otherwise-odd = { $first }; na **parzystym**: { $do }

# note: $first is about an even slot.
# en: { $first }; in an **odd** one, { $do }
otherwise-even = { $first }; na **nieparzystym**: { $do }

# en: as long as { $condition }, { $do }
as-long-as = dopóki { $condition }, { $do }

## Choices and dice

# en: { $one }, or { $other }
choose-two = { $one } albo { $other }

# en: either { $one } or { $other }
choose-either = albo { $one }, albo { $other }

# en: choose one: { $others }; or { $last }
choose = wybierzcie jedno: { $others }; albo { $last }

# en: **roll a die**: { $results }
roll = **rzućcie kością**: { $results }

# en: on **{ $low }**, { $do }
roll-face = przy **{ $low }** { $do }

# en: on **{ $low }–{ $high }**, { $do }
roll-faces = przy **{ $low }–{ $high }** { $do }

## How long a rule lasts

# en: this round, { $do }
this-round = w tej rundzie { $do }

# en: for the rest of the round, { $do }
rest-of-round = do końca rundy { $do }

# en: for the rest of the game, { $do }
rest-of-game = do końca gry { $do }

# en: next round, { $do }
next-round = w następnej rundzie { $do }

# note: The same, after a moment or a condition.
# en: { $do } during the next round
next-round-after = w następnej rundzie { $do }

## When something happens

# en: as the game begins, { $do }
when-setup = na początku gry{ and-do }

# en: as each round begins, { $do }
when-round-start = na początku każdej rundy{ and-do }

# en: as the round begins, { $do }
when-round-start-once = na początku rundy{ and-do }

# en: after each round, { $do }
when-round-end = po każdej rundzie{ and-do }

# en: at the round's end, { $do }
when-round-end-once = na koniec rundy{ and-do }

# en: whenever you take { NOUN($collectible, with: "a") }, { $do }
when-collect = po każdym zaliczeniu { NOUN($collectible, case: "gen") }{ and-do }

# en: after **every instruction**, { $do }
when-instruction = po **każdym poleceniu**{ and-do }

# en: for **each tile** that the { $vehicle } **enters**, { $do }
when-step = po **każdym wejściu** { NOUN($vehicle, case: "gen") } na kafelek{ and-do }

# en: for **each tile** that the { $vehicle } **leaves**, { $do }
when-leave = po **każdym zejściu** { NOUN($vehicle, case: "gen") } z kafelka{ and-do }

# en: whenever the { $vehicle } **turns**, { $do }
when-turn = po **każdym obrocie** { NOUN($vehicle, case: "gen") }{ and-do }

# en: whenever a **step is blocked**, { $do }
when-bump = po każdym **zablokowanym kroku**{ and-do }

# en: for each step **off the road**, { $do }
when-off-road = za każdy krok **poza drogą**{ and-do }

# en: whenever you **take damage**, { $do }
when-damage = po każdym **otrzymaniu uszkodzeń**{ and-do }

# note: On a figure.
# en: when it and the { $vehicle } **meet**, { $do }
when-meet =
    gdy **spotka** { NOUN($vehicle, case: "acc") }{ $mood ->
        [command] ,
       *[other] :
    } { $do }

# note: On a tile.
# en: on entering, { $do }
tile-enter = po wejściu{ and-do }

# note: On a tile.
# en: on leaving, { $do }
tile-leave = po zejściu{ and-do }

# note: On a tile.
# en: when a card's move ends here, { $do }
tile-stop =
    gdy ruch z karty skończy się tutaj{ $mood ->
        [command] ,
       *[other] :
    } { $do }

# en: Play **face up**.
play-face-up = Zagraj **odkrytą**.

## Time cards

# en: before or after the round, { $do }
time-event = przed rundą lub po niej{ and-do }

# note: $do is a command. It is what the offer costs, or else what it gives.
# en: you may { $do }
offer = jeśli się zgodzicie, { $do }

# note: $do is no command.
# en: if you wish, { $do }
offer-wish = jeśli się zgodzicie: { $do }

# note: Both are commands.
# en: you may { $pay } to { $do }
offer-for = jeśli się zgodzicie, { $pay }, a w zamian { $do }

# en: if you do, then { $do }
offer-taken = w zamian { $do }

## GPS cards. $text is one or more sentences.

# en: Good square: { $text }
good-square = Dobre pole: { $text }

# en: Bad square: { $text }
bad-square = Złe pole: { $text }

# note: A cargo card, until it is delivered.
# en: **Aboard:** { $text }
cargo-aboard = **W drodze:** { $text }

# note: A cargo card. $place is a tile's name, such as Bakery.
# en: **deliver** this card
cargo-deliver = **dostarczcie** tę kartę

# en: **deliver** by { $when ->
# en:     [step] entering
# en:     [instruction] stopping on
# en:     [round-end] ending a round on
# en:    *[collect] taking
# en: } **{ $place }**
cargo-deliver-to =
    aby **dostarczyć**, { $when ->
        [step] wejdźcie na kafelek
        [instruction] stańcie na kafelku
        [round-end] zakończcie rundę na kafelku
       *[collect] zaliczcie kafelek
    } **{ $place }**

# en: **Reward:** { $text }
cargo-reward = **Nagroda:** { $text }

## Tiles

# en: The { $vehicle } **starts** here.
tile-start = Stąd **startuje** { $vehicle }.

# note: $visit is enter or stop, $arrow is yes or no, and $height is a number or none.
# en: { $visit ->
# en:     [stop] **End an instruction** here
# en:    *[enter] **Enter**
# en: } { $arrow ->
# en:     [yes] pointing **the way of the arrow**
# en:    *[no] { "" }
# en: } { $height ->
# en:     [none] { "" }
# en:    *[other] at **height { $height }**
# en: } to take this { $collectible }.
tile-collectible =
    Aby zaliczyć { NOUN($collectible, case: "acc") }, { $visit ->
        [stop] **zakończcie tu polecenie**
       *[enter] **wejdźcie** tu
    }{ $arrow ->
        [yes] { " " }**zgodnie ze strzałką**
       *[no] { "" }
    }{ $height ->
        [none] { "" }
       *[other] { " " }na **wysokości { $height }**
    }.

# en: Enter only from **above height { $height }**.
tile-height = Wejście tylko **powyżej wysokości { $height }**.

# en: The { $vehicle } **can't enter**.
tile-blocked = { CAPITAL($vehicle) } **nie może tu wejść**.

# en: The { $vehicle } can **enter only** if { $condition }.
tile-gate = { CAPITAL($vehicle) } może tu **wejść tylko** wtedy, gdy { $condition }.

# en: Trying costs **{ $amount } damage**.
tile-crash =
    Próba kosztuje **{ $amount } { $amount ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }**.

# en: Otherwise, trying costs **{ $amount } damage**.
tile-gate-crash =
    Inaczej próba kosztuje **{ $amount } { $amount ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }**.

## The shape of a tile's road or track, in the rulebook's list of tiles

# en: Nothing happens here.
tile-plain = Nic się tu nie dzieje.

# en: No road.
roads-none = Brak drogi.

# en: Road that ends here.
roads-end = Droga się tu kończy.

# en: Road that runs straight.
roads-straight = Droga biegnie prosto.

# en: Road that bends.
roads-bend = Droga skręca.

# note: 3 or 4.
# en: Road to { $sides } sides.
roads-junction = Drogi w { $sides } strony.

# en: No track.
rails-none = Brak torów.

# en: Track that ends here.
rails-end = Tor się tu kończy.

# en: Track that runs straight.
rails-straight = Tor biegnie prosto.

# en: Track that bends.
rails-bend = Tor skręca.

# note: 3 or 4.
# en: A junction, with track to { $sides } sides.
rails-junction = Rozjazd z torami w { $sides } strony.

# note: $leads is a list of sign-leads.
# en: A junction. From the side with no sign, { $leads }.
signs = Rozjazd. Od strony bez znaku: { $leads }.

# en: A junction. As printed, { $leads }.
signs-as-printed = Rozjazd. Według rysunku: { $leads }.

# note: $ways is one or more of the next three, or of north, east, south and west.
# en: { $sign } leads { $ways }
sign-leads = { $sign } – { $ways }

# en: left
exit-left = w lewo

# en: ahead
exit-ahead = prosto

# en: right
exit-right = w prawo

## Goals

# en: You win only if { $condition }, too.
goal = Dodatkowy warunek wygranej: { $condition }.

# note: The collectibles are not needed.
# en: You win if { $condition }.
goal-alone = Wygrywacie, jeśli { $condition }.
