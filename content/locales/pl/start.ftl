### start-here.pdf. It takes its rules of play from rulebook.ftl, and has the same variables.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

# en: Start here
start-title = Pierwsza gra

# en: { $count ->
# en:     [one] This kit includes the module { $names }. **Read its chapter in the rulebook too**, for its setup, rules and cards.
# en:    *[other] This kit includes the modules { $names }. **Read their chapters in the rulebook too**, for their setup, rules and cards.
# en: }
start-modules =
    { $count ->
        [one] Ten zestaw zawiera moduł { $names }. **Przeczytajcie też jego rozdział w instrukcji**: opisuje przygotowanie, zasady i karty.
       *[other] Ten zestaw zawiera moduły { $names }. **Przeczytajcie też ich rozdziały w instrukcji**: opisują przygotowanie, zasady i karty.
    }

# en: Naivigation: { $game }, start here
start-document = Naivigation: { $game }, pierwsza gra

# en: Allow an hour
start-fact-time = Około godziny

# en: once the pieces are cut
start-fact-time-more = nie licząc wycinania

## Printing and cutting

# en: Print the first-game kit
start-print = Wydrukujcie zestaw na pierwszą grę

# note: $pages is one of the next two, or both in a list.
# en: **Print only { $pages }.** That is { $sheets ->
# en:     [one] 1 sheet
# en:    *[other] { $sheets } sheets
# en: }, with all that your first game needs.
start-pages = **Wydrukujcie tylko { $pages }.** To { $sheets } { $sheets ->
        [one] arkusz
        [few] arkusze
       *[many] arkuszy
    } ze wszystkim, czego trzeba do pierwszej gry.

# en: { $range } of sheets.pdf
start-pages-own = { $range } z pliku sheets.pdf

# en: { $range } of sheets.pdf in the folder “shared”
start-pages-shared = { $range } z pliku sheets.pdf w folderze „shared”

# en: page { $first }
start-page = stronę { $first }

# en: pages { $first } to { $last }
start-page-range = strony { $first }–{ $last }

# en: **Choose { $paper } paper, and actual size (100%)**, never “fit to page”. Check the ruler at the edge of a sheet.
start-scale = **Wybierzcie papier { $paper } i rozmiar rzeczywisty (100%)**, nigdy „dopasuj do strony”. Zmierzcie podziałkę na brzegu arkusza.

# en: { $backs ->
# en:     [long-edge] **Print on both sides**, flipped on the long edge. Card stock is best.
# en:     [short-edge] **Print on both sides**, flipped on the short edge. Card stock is best.
# en:     [fold] **Print on one side.** Fold each sheet on its dashed line, and glue the halves together.
# en:    *[none] **Print on one side of card stock.** Face-down cards show through office paper: if that is all you have, glue each sheet to a cereal box, or use sleeves.
# en: }
start-backs =
    { $backs ->
        [long-edge] **Drukujcie dwustronnie**, z obrotem wzdłuż długiej krawędzi, najlepiej na kartonie.
        [short-edge] **Drukujcie dwustronnie**, z obrotem wzdłuż krótkiej krawędzi, najlepiej na kartonie.
        [fold] **Drukujcie jednostronnie.** Złóżcie każdy arkusz wzdłuż przerywanej linii i sklejcie połówki.
       *[none] **Drukujcie jednostronnie na kartonie.** Zwykły papier prześwituje: jeśli macie tylko taki, naklejcie arkusze na pudełka po płatkach albo użyjcie koszulek.
    }

# en: **Cut** with a ruler and a craft knife, or with scissors: { $cuts } straight cuts in all.
start-cut = **Wytnijcie** elementy nożykiem przy linijce albo nożyczkami: łącznie { $cuts } { $cuts ->
        [one] proste cięcie
        [few] proste cięcia
       *[many] prostych cięć
    }.

# en: { $marks ->
# en:     [lines] Follow the lines.
# en:     [none] Follow the edges of the pieces.
# en:    *[ticks] Line the ruler up with the marks, and stop short of the paper's edge, so that the sheet holds together until the last cut.
# en: }
start-marks =
    { $marks ->
        [lines] Tnijcie wzdłuż linii.
        [none] Tnijcie wzdłuż brzegów elementów.
       *[ticks] Przykładajcie linijkę do kresek i nie tnijcie do samego brzegu, żeby arkusz nie rozpadł się za wcześnie.
    }

# en: Cut the pawn out along its circle.
start-pawn = Pionek wytnijcie po okręgu.

# en: You should now have
start-you-have = Powinniście teraz mieć

## The table

# en: Lay the table
start-setup = Przygotujcie stół

# en: **Map.** Lay the tiles as in the picture. The top is north.
start-map = **Mapa.** Ułóżcie kafelki jak na rysunku. Północ jest u góry.

# en: The map, and the names of its tiles, row by row
start-map-alt = Mapa i nazwy jej kafelków, wiersz po wierszu

# en: **Pawn.** Put it on { $cell }, pointing **{ $heading }**.
start-pawn-on = **Pionek.** Połóżcie go na polu { $cell }, czubkiem **na { $heading }**.

# en: Lay out the { $gauge } gauge, with its marker on { $value }.
start-gauge = Wyłóżcie wskaźnik { NOUN($gauge, case: "gen") } i ustawcie znacznik na { $value }.

# en: **Health.** Shuffle the health cards, and stack { $count } of them **face down** as the health deck. If any are left, put them away unseen.
start-health = **Życie.** Potasujcie karty życia i ułóżcie { $count } z nich w **zakrytą** talię życia. Ewentualną resztę odłóżcie zakrytą.

# en: **Draw pile.** Shuffle all the vehicle cards into one pile.
start-pile = **Stos dobierania.** Potasujcie razem wszystkie karty pojazdu.

# en: For each damage, turn the top health card **face up** beside the deck. Its **handicap** is a rule that you all obey from then on, even in the middle of a row.
start-lose-health = Za każde uszkodzenie **odkryjcie** wierzchnią kartę życia i połóżcie ją obok talii. Jej **utrudnienie** to zasada, która od tej chwili obowiązuje wszystkich, nawet w środku rzędu.

# en: If the tile across an edge blocks you, you take no damage for wrapping.
start-blocked = Jeśli kafelek za krawędzią was zablokuje, nie otrzymujecie uszkodzeń za przejście przez krawędź.

## What is on the pieces

# en: The cards and tiles
start-cards = Karty i kafelki

# en: Handicaps on the health cards
start-handicaps = Utrudnienia na kartach życia

# en: If a question comes up
start-questions = W razie wątpliwości

# en: It can't be another Wildcard.
start-wildcard = Nie może być innym Jokerem.

# en: **After the last card** of a row, { $network ->
# en:     [roads] first pay for leaving the road. Then obey
# en:    *[other] obey
# en: } each face-up handicap that says “after each round”, oldest first. Only then does the crown move.
start-round-end = **Po ostatniej karcie** rzędu { $network ->
        [roads] najpierw zapłaćcie za zjazd z drogi. Potem rozpatrzcie
       *[other] rozpatrzcie
    } każde odkryte utrudnienie ze słowami „po każdej rundzie”, od najstarszego. Dopiero potem przechodzi korona.

# en: **A handicap that turns up in mid-row** leaves the cards where they lie. One that shortens the row waits for the next round.
start-mid-row = **Utrudnienie odkryte w środku rzędu** nie przesuwa zagranych kart. Jeśli skraca rząd, działa od następnej rundy.

# en: **No legal play?** Ignore the oldest handicaps for that turn, as few as you need to.
start-newer-wins = **Nie da się nic zagrać?** W tej turze pomińcie najstarsze utrudnienia – tylko tyle, ile trzeba.

## The end

# en: What to add next
start-next = Co dalej

# en: **The usual game** is harder: { $health } health cards, face up. It adds Speedup, more handicaps and, if you want to talk, Discuss. Print { $pages }, and read the rulebook.
start-next-base = **Zwykła gra** jest trudniejsza: talia życia jest odkryta i ma { $health } { $health ->
        [one] kartę
        [few] karty
       *[many] kart
    }. Dochodzą Tempo, nowe utrudnienia i, jeśli chcecie rozmawiać, Narada. Wydrukujcie { $pages } i przeczytajcie instrukcję.

# en: **The usual game** is harder: { $health } health cards, face up. The rulebook explains it.
start-next-rulebook = **Zwykła gra** jest trudniejsza: talia życia jest odkryta i ma { $health } { $health ->
        [one] kartę
        [few] karty
       *[many] kart
    }. Opisuje ją instrukcja.

# en: **Then add one expansion at a time.** Action cards make the game easier, so begin with those.
start-next-expansions = **Potem dokładajcie po jednym dodatku.** Karty akcji ułatwiają grę, więc zacznijcie od nich.
