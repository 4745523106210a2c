### The rulebook's played examples, and what its pictures show to those who can't see them.
### A caption is several of these sentences in a row. $who is a player.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Players go by the animals on their markers.

# en: { $animal ->
# en:     [fish] Fish
# en:     [rabbit] Rabbit
# en:     [tortoise] Tortoise
# en:     [owl] Owl
# en:     [butterfly] Butterfly
# en:     [duck] Duck
# en:     [penguin] Penguin
# en:     [ladybug] Ladybug
# en:     [elephant] Elephant
# en:    *[cat] Cat
# en: }
example-player =
    { $animal ->
        [fish] Ryba
        [rabbit] Królik
        [tortoise] Żółw
        [owl] Sowa
        [butterfly] Motyl
        [duck] Kaczka
        [penguin] Pingwin
        [ladybug] Biedronka
        [elephant] Słoń
       *[cat] Kot
    }

## How things stand

# en: The { $vehicle } points { $heading }.
example-points = { CAPITAL($vehicle) } jest { vehicle-turned } na { $heading }.

# en: { $kind ->
# en:     [compass] The { $gauge } points { $value }.
# en:     [dial] The { $gauge } shows { $value }.
# en:    *[scale] The { $gauge } is { $value }.
# en: }
example-shows =
    { CAPITAL($gauge) } { $kind ->
        [scale] { gauge-verb }
       *[other] wskazuje
    } { $value }.

# en: Slot { $slot } is odd.
example-slot-odd = Miejsce { $slot } jest nieparzyste.

# en: Slot { $slot } is even.
example-slot-even = Miejsce { $slot } jest parzyste.

## Who or what decides

# note: The name of the card, tile or rule that acts.
# en: **{ $name }.**
example-name = **{ $name }.**

# en: **{ $name }** applies, as { $condition }.
example-because = Działa **{ $name }**, bo { $condition }.

# note: The card would have done something else, or nothing, if this were not so.
# en: **{ $name }.** { CAPITAL($condition) }.
example-what-counts = **{ $name }.** Liczy się to, że { $condition }.

# en: **{ $name }** is in force.
example-in-force = Obowiązuje **{ $name }**.

# en: Then **{ $name }** goes on.
example-again = Potem znów działa **{ $name }**.

# en: { $who } chooses.
example-chooses = Wybiera { $who }.

# en: { $who } chooses the way.
example-chooses-way = { $who } wybiera stronę.

# en: { $who } chooses an exit.
example-chooses-exit = { $who } wybiera wyjazd.

# en: { $who } picks one of the exits that match.
example-chooses-match = { $who } wybiera jeden z pasujących wyjazdów.

# en: The { $gauge } picks the { $value } exit.
example-switch = { CAPITAL($gauge) } wskazuje wyjazd { $value }.

## What happens. $mover is the vehicle or a figure, and $way one of the first two.

# en: { $count ->
# en:     [one] 1 tile
# en:    *[other] { $count } tiles
# en: } { $heading }
example-way =
    o { $count } { $count ->
        [one] pole
        [few] pola
       *[many] pól
    } na { $heading }

# note: $headings are joined with example-then.
# en: { $count } tiles, { $headings }
example-way-bent =
    o { $count } { $count ->
        [one] pole
        [few] pola
       *[many] pól
    }: na { $headings }

# en: { $others } then { $last }
example-then = { $others }, potem na { $last }

# en: The { $mover } moves { $way }.
example-moves = { CAPITAL($mover) } przesuwa się { $way }.

# en: The { $mover } moves { $way }, and now points { $heading }.
example-moves-and-points = { CAPITAL($mover) } przesuwa się { $way } i jest teraz { mover-turned } na { $heading }.

# en: The { $mover } jumps to another tile.
example-jumps = { CAPITAL($mover) } przeskakuje na inny kafelek.

# en: The { $mover } is moved to another tile.
example-is-moved = { CAPITAL($mover) } trafia na inny kafelek.

# en: The { $vehicle } turns to point { $heading }.
example-turns = { CAPITAL($vehicle) } obraca się na { $heading }.

# en: That is off the road.
example-off-road = To jazda poza drogą.

# en: The { $gauge } goes from { $old } to { $new }.
example-gauge = { CAPITAL($gauge) } zmienia się z { $old } na { $new }.

# en: It enters { $tile }: **a visit!**
example-visit = Wchodzi na kafelek „{ $tile }”: **wizyta!**

# en: It stops on { $tile }: **a visit!**
example-visit-stop = Staje na kafelku „{ $tile }”: **wizyta!**

# en: It enters { $tile }, pointing the way of its arrow: **a visit!**
example-visit-arrow = Wchodzi na kafelek „{ $tile }” zgodnie ze strzałką: **wizyta!**

# en: It enters { $tile } at exactly its height, { $height }: **a visit!**
example-visit-height = Wchodzi na kafelek „{ $tile }” dokładnie na jego wysokości ({ $height }): **wizyta!**

# en: You take { $tile }.
example-collect = Zaliczacie kafelek „{ $tile }”.

# en: You take **{ $amount } damage**.
example-damage =
    Otrzymujecie **{ $amount } { $amount ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }**.

# en: The damage is ignored.
example-shielded = Uszkodzenie zostaje zignorowane.

# note: A lasting rule at work. $thing is a tile, or a figure.
# en: { $rule ->
# en:     [void] The card does nothing.
# en:     [inverted] The card does the opposite.
# en:     [doubled] The card is carried out twice.
# en:     [immune] The { $thing } tile does **no damage**.
# en:     [no-visits] You **can't take** { $thing }.
# en:     [ignore-figure] The { $thing } has **no effect**.
# en:    *[ignore] The { $thing } tile has **no effect**.
# en: }
example-rule =
    { $rule ->
        [void] Karta nic nie robi.
        [inverted] Karta działa odwrotnie.
        [doubled] Kartę wykonujecie dwa razy.
        [immune] Kafelek „{ $thing }” **nie zadaje uszkodzeń**.
        [no-visits] **Nie możecie zaliczyć** kafelka „{ $thing }”.
        [ignore-figure] { $thing } **nie działa**.
       *[ignore] Kafelek „{ $thing }” **nie działa**.
    }

# en: You repair **{ $amount } damage**.
example-repair =
    Naprawiacie **{ $amount } { $amount ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }**.

# en: The die shows { $number }.
example-die = Na kości wypada { $number }.

# en: Chance decides.
example-chance = Decyduje los.

# en: { NOUN($figure, with: "a") } comes onto the map.
example-figure-enters = Na mapie pojawia się { $figure }.

# en: The { $figure } goes back beside the map.
example-figure-leaves = { $figure } wraca obok mapy.

# en: The { $figure } is **hit**, and goes back beside the map.
example-figure-hit = **Trafienie!** { $figure } wraca obok mapy.

# en: The { $figure } is **home**, and leaves the map.
example-figure-home = { $figure } dociera **do bazy** i schodzi z mapy.

# en: The { $figure } turns to point { $heading }.
example-figure-turn = { $figure } obraca się na { $heading }.

# en: Each { $figure } turns.
example-figures-turn = { CAPITAL(NOUN($figure, with: "each")) } się obraca.

# en: The { $figure } goes along.
example-towed = { $figure } jedzie razem z wami.

# en: Nothing goes along.
example-unhitched = Nic nie jedzie razem z wami.

# en: The { $vehicle } and the { $figure } meet.
example-meet = { CAPITAL($vehicle) } spotyka { NOUN($figure, case: "acc") }.

# en: { $how ->
# en:     [rotate] The { $tile } tile is rotated.
# en:     [fill] The { $tile } tile fills a gap.
# en:     [remove] The { $tile } tile is removed, and leaves a hole.
# en:    *[replace] The { $tile } tile is replaced from the tile deck.
# en: }
example-tile =
    Kafelek „{ $tile }” { $how ->
        [rotate] zostaje obrócony
        [fill] wypełnia lukę
        [remove] znika i zostaje po nim dziura
       *[replace] zostaje wymieniony na zapasowy
    }.

# note: $tiles is a list of names.
# en: Two tiles change places: { $tiles }.
example-tiles-swap = Dwa kafelki zamieniają się miejscami: { $tiles }.

# en: { $count ->
# en:     [one] A new tile is laid: { $tiles }.
# en:    *[other] New tiles are laid: { $tiles }.
# en: }
example-tiles-chart =
    { $count ->
        [one] Na mapę trafia nowy kafelek: { $tiles }.
       *[other] Na mapę trafiają nowe kafelki: { $tiles }.
    }

# en: **{ $card }** is turned up.
example-flip = Odkrywacie kartę **{ $card }**.

# en: **{ $card }** is discarded.
example-discard = Odrzucacie kartę **{ $card }**.

# en: **{ $card }** is delivered.
example-deliver = Dostarczacie kartę **{ $card }**.

# note: What the reward does follows, in whole sentences.
# en: Reward:
example-reward = Nagroda:

# en: **{ $card }** is carried out.
example-carried-out = Wykonujecie kartę **{ $card }**.

# en: Its rule will hold next round.
example-next-round = Jej zasada zadziała w następnej rundzie.

# en: You may talk.
example-talk = Możecie rozmawiać.

# en: Everyone draws { $count ->
# en:     [one] 1 card
# en:    *[other] { $count } cards
# en: }.
example-draw =
    Każdy dobiera { $count } { $count ->
        [one] kartę
        [few] karty
       *[many] kart
    }.

# en: { $whose ->
# en:     [all] Everyone draws a new hand.
# en:    *[one] One player draws a new hand.
# en: }
example-redraw =
    { $whose ->
        [all] Każdy
       *[one] Jeden gracz
    } wymienia karty z ręki.

# en: { $whose ->
# en:     [all] Everyone shows their hand.
# en:    *[one] One player shows their hand.
# en: }
example-show =
    { $whose ->
        [all] Każdy
       *[one] Jeden gracz
    } pokazuje swoje karty.

# en: { $way ->
# en:     [more] The time deck grows by { $count }.
# en:    *[fewer] The time deck shrinks by { $count }.
# en: }
example-time =
    Talia czasu { $way ->
        [more] rośnie
       *[fewer] maleje
    } o { $count } { $count ->
        [one] kartę
        [few] karty
       *[many] kart
    }.

# en: { $way ->
# en:     [more] The row gains a slot.
# en:    *[fewer] The row loses its last slot.
# en: }
example-tokens =
    Rząd { $way ->
        [more] zyskuje jedno
       *[fewer] traci ostatnie
    } miejsce.

# en: { $how ->
# en:     [cancel] The card in slot { $slot } is cancelled.
# en:     [double] The card in slot { $slot } will act twice.
# en:     [invert] The card in slot { $slot } will do the opposite.
# en:    *[reveal] The card in slot { $slot } is shown.
# en: }
example-mark =
    Karta na miejscu { $slot } { $how ->
        [cancel] zostaje anulowana
        [double] zadziała dwa razy
        [invert] zadziała na odwrót
       *[reveal] zostaje odkryta
    }.

# en: The cards in slots { $slot } and { $second } change places.
example-swap = Karty z miejsc { $slot } i { $second } zamieniają się miejscami.

# en: The waiting cards are rearranged.
example-reorder = Oczekujące karty zmieniają kolejność.

# en: The card in slot { $slot } is replaced.
example-replace = Karta na miejscu { $slot } zostaje wymieniona.

# en: { $how ->
# en:     [won] **You win.**
# en:     [round] The round ends at once.
# en:    *[lost] **You lose.**
# en: }
example-end =
    { $how ->
        [won] **Wygrywacie.**
        [round] Runda od razu się kończy.
       *[lost] **Przegrywacie.**
    }

## A whole round

# en: A whole round
example-round = Cała runda

# note: $players is a list.
# en: { $count ->
# en:     [one] { $players } plays on the map from the setup.
# en:    *[other] { $players } play on the map from the setup.
# en: }
example-round-players =
    { $players } { $count ->
        [one] gra
       *[other] grają
    } na mapie z przygotowania gry.

# en: { $who } is the start player.
example-round-starts = Pierwszym graczem jest { $who }.

# en: This round is played on another map, with no modules.
example-round-elsewhere = Ta runda toczy się na innej mapie, bez modułów.

# note: $turns is a list: first example-takes, then example-takes-too.
# en: **Filling the row.** { $turns }.
example-filling = **Zapełnianie rzędu.** { $turns }.

# en: { $who } takes slot { $slot }
example-takes = { $who } zajmuje miejsce { $slot }

# en: { $who } slot { $slot }
example-takes-too = { $who }{ "\u00A0" }–{ "\u00A0" }{ $slot }

# note: Under a card of the row: in which turn it was played. Very short.
# en: { $turn ->
# en:     [1] 1st
# en:     [2] 2nd
# en:     [3] 3rd
# en:    *[other] { $turn }th
# en: }
example-turn = { $turn }.

# en: The row is discarded. { $who } filled slot 1, and so starts the next round.
example-round-ends = Rząd zostaje odrzucony. { $who } ma kartę na miejscu 1, więc zaczyna następną rundę.

## A visit, and a damage

# en: A visit
example-visiting = Wizyta

# en: **Take the tile**, and lay one from the tile deck under the { $vehicle }.
example-take = **Weźcie kafelek**, a pod { NOUN($vehicle, case: "acc") } podłóżcie nowy ze stosu zapasowego.

# en: Taking damage
example-hurt = Uszkodzenie

# en: No road joins those tiles, so the round will end with damage.
example-harm-off-road = Tych kafelków nie łączy droga, więc runda skończy się uszkodzeniem.

# en: It has wrapped round an edge.
example-harm-wrap = To przejście przez krawędź mapy.

# en: The { $vehicle } would leave the map.
example-harm-edge = { CAPITAL($vehicle) } opuścił{ vehicle-did }by mapę.

# en: The { $tile } tile is in the way.
example-harm-blocked = Na przeszkodzie stoi kafelek „{ $tile }”.

# en: The way is blocked.
example-harm-barred = Droga jest zablokowana.

# en: The { $vehicle } points { $heading }, but the arrow of { $tile } points { $arrow }.
example-harm-heading = { CAPITAL($vehicle) } jest { vehicle-turned } na { $heading }, ale strzałka kafelka „{ $tile }” wskazuje { $arrow }.

# en: The { $gauge } is { $value }, too low for the { $tile } tile, of height { $height }.
example-harm-height = { CAPITAL($gauge) } wynosi { $value }: to za nisko na kafelek „{ $tile }” o wysokości { $height }.

# en: The next tile was rotated, so the track ends.
example-harm-track = Następny kafelek został obrócony, więc tor się urywa.

# en: The { $vehicle } stays where it is.
example-stays = { CAPITAL($vehicle) } zostaje w miejscu.

# note: $cards is a list of names.
# en: { $amount ->
# en:     [one] **1 damage.** Remove the top health card, { $cards }, but keep it in view.
# en:    *[other] **{ $amount } damage.** Remove the top { $amount } health cards, { $cards }, but keep them in view.
# en: }
example-remove = **{ $amount } { $amount ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }.** Zdejmijcie { $amount ->
        [one] wierzchnią kartę
        [few] { $amount } wierzchnie karty
       *[many] { $amount } wierzchnich kart
    } życia ({ $cards }), ale zostawcie { $amount ->
        [one] ją
       *[other] je
    } na widoku.

# en: **{ $amount } damage.** No health card is left, so **you lose**.
example-wrecked = **{ $amount } { $amount ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }.** Nie ma już kart życia, więc **przegrywacie**.

# note: $text is what the card says.
# en: **{ $card }** now applies too: { $text }
example-handicap = Teraz działa też karta **{ $card }**: { $text }

# en: { $cards } are uncovered. Each applies as well.
example-handicaps = Odsłaniają się karty { $cards }. Każda z nich też działa.

## Speedup, a collision, a GPS card and a module

# en: { $who } played **{ $card }**. It is turned up, and { $chooser } chooses.
example-speedup = { $who } zagrywa kartę **{ $card }**. Gdy ją odkryjecie, decyduje { $chooser }.

# en: **Either add** token { $slot }: { $who } fills its slot, and draws.
example-speedup-add = **Albo dodaje** żeton { $slot }: { $who } zapełnia to miejsce i dobiera.

# en: {""}**Or remove** token { $slot }: only { $count ->
# en:     [one] 1 card is
# en:    *[other] { $count } cards are
# en: } carried out.
example-speedup-remove = **Albo usuwa** żeton { $slot }: wykonujecie tylko { $count } { $count ->
        [one] kartę
        [few] karty
       *[many] kart
    }.

# en: A collision
example-collision = Zderzenie

# en: **A1: { $card }.** Team A's { $vehicle } leaves the tile that they shared.
example-collision-leaves = **A1: { $card }.** { CAPITAL($vehicle) } drużyny A opuszcza wspólny kafelek.

# en: **B1: { $card }.** Team B's follows, and enters the tile where A's stands.
example-collision-follows = **B1: { $card }.** Drużyna B rusza tą samą trasą i wchodzi na kafelek drużyny A.

# en: **A collision!** Each team takes { $amount } damage. Both pawns stay there.
example-collision-hurts = **Zderzenie!** Każda drużyna otrzymuje { $amount } { $amount ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }. Oba pionki tam zostają.

# en: A GPS card
example-gps = Karta GPS

# en: **{ $card }** is drawn, and laid down pointing { $heading }. That fixes its squares for the round.
example-gps-drawn = Dobieracie kartę **{ $card }** i kładziecie ją zwróconą na { $heading }. To ustala jej pola na całą rundę.

# en: That is a good square.
example-gps-good = To dobre pole.

# en: **The round ends.** The bonus applies: { $text }
example-gps-bonus = **Koniec rundy.** Działa premia: { $text }

# en: { $name } in play
example-module = { $name } w praktyce

# en: Each picture is a moment of its own.
example-module-opening = Każdy rysunek to osobna sytuacja.

# en: **A round begins.**
example-round-begins = **Początek rundy.**

# en: **Before the first round.**
example-at-setup = **Przed pierwszą rundą.**

# en: **A round ends.**
example-round-is-over = **Koniec rundy.**

## Junctions, in close-up

# en: The { $gauge } shows { $value }. Take the **matching exit**.
closeup-sign = { CAPITAL($gauge) } wskazuje { $value }. Jedźcie **pasującym wyjazdem**.

# en: The { $gauge } shows { $value }. **{ $count ->
# en:     [2] Two
# en:    *[other] Three
# en: } exits match**, so choose.
closeup-choice =
    { CAPITAL($gauge) } wskazuje { $value }. **Pasują { $count ->
        [2] dwa
       *[other] trzy
    } wyjazdy**, więc wybierzcie.

# en: An exit with **no sign** always comes first.
closeup-no-sign = Wyjazd **bez znaku** ma zawsze pierwszeństwo.

# en: The { $gauge } shows { $value }. **No exit matches**, so choose.
closeup-no-match = { CAPITAL($gauge) } wskazuje { $value }. **Żaden wyjazd nie pasuje**, więc wybierzcie.

## What a picture shows. These are read aloud, and not printed.

# en: The world of { $game }
shown-world = Świat gry „{ $game }”

# note: Read aloud for an icon that only adorns the words beside it.
# en: Emblem
shown-emblem = Symbol

# en: The { $name } card
shown-card = Karta „{ $name }”

# en: The { $name } tile
shown-tile = Kafelek „{ $name }”

# en: { $deck } cards: { $names }
shown-deck = Karty z talii „{ $deck }”: { $names }

# en: Good squares: { $good }. Bad squares: { $bad }.
shown-squares = Dobre pola: { $good }. Złe pola: { $bad }.

# en: { $square ->
# en:     [ahead] ahead
# en:     [ahead-left] ahead on the left
# en:     [ahead-right] ahead on the right
# en:     [left] on the left
# en:     [right] on the right
# en:     [behind-left] behind on the left
# en:     [behind-right] behind on the right
# en:    *[behind] behind
# en: }
shown-square =
    { $square ->
        [ahead] z przodu
        [ahead-left] z przodu po lewej
        [ahead-right] z przodu po prawej
        [left] po lewej
        [right] po prawej
        [behind-left] z tyłu po lewej
        [behind-right] z tyłu po prawej
       *[behind] z tyłu
    }

# en: none
shown-no-squares = brak

# en: The { $vehicle } enters the { $tile } tile.
shown-junction = { CAPITAL($vehicle) } wchodzi na kafelek „{ $tile }”.

# en: The card in slot { $slot }, and the map after it.
shown-slot = Karta na miejscu { $slot } i mapa po jej wykonaniu.

# en: The map afterwards.
shown-map = Mapa po tym wszystkim.

# en: The row.
shown-row = Rząd.

# en: { $tile }, off the map.
shown-taken = Kafelek „{ $tile }”, zdjęty z mapy.

# en: The health deck.
shown-health = Talia życia.

# en: Both teams' health decks.
shown-healths = Talie życia obu drużyn.

# en: { $count ->
# en:     [one] 1 lost card
# en:    *[other] { $count } lost cards
# en: } beside the deck.
shown-lost =
    { $count } { $count ->
        [one] stracona karta
        [few] stracone karty
       *[many] straconych kart
    } obok talii.

# en: The GPS card.
shown-gps = Karta GPS.

# en: The GPS card, and its squares on the map.
shown-gps-squares = Karta GPS i jej pola na mapie.
