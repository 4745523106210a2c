### The rulebook. Bold is **two stars**, and italic *one*.
### A variable that is named like a number of the rules, such as $hand or $slots, holds that number.
### But $collectibles is the game's word for them, and $needed is how many win.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Chapters

# en: Naivigation: { $game } rulebook
book-title = Naivigation: { $game } – instrukcja

# en: The rules of an unofficial edition of Naivigation, a game by Pandaqi (Tiamo Pastoor).
book-description = Zasady nieoficjalnego wydania gry Naivigation, której autorem jest Pandaqi (Tiamo Pastoor).

# en: Contents
book-contents = Spis treści

# en: In the box
book-chapter-box = Elementy gry

# en: Setting up
book-chapter-setup = Przygotowanie gry

# en: Playing a round
book-chapter-round = Przebieg rundy

# en: Moving, visiting and damage
book-chapter-driving = Ruch, wizyty i uszkodzenia

# en: Cards and special tiles
book-chapter-cards = Karty i kafelki specjalne

# en: Playing in teams
book-chapter-teams = Gra drużynowa

# en: Easier and harder
book-chapter-variants = Łatwiej i trudniej

# en: Expansion: Action cards
book-chapter-actions = Dodatek: karty akcji

# en: Expansion: GPS cards
book-chapter-gps = Dodatek: karty GPS

# en: Expansion: Time cards
book-chapter-time = Dodatek: karty czasu

# en: Our rulings
book-chapter-rulings = Nasze rozstrzygnięcia

# en: Every card and tile
book-chapter-index = Spis kart i kafelków

# en: Quick reference
book-chapter-reference = Skrót zasad

# en: In your game
book-in-your-game = W waszej grze

# note: Beside a number of the rules. $name is a module that changes it.
# en: With { $name }: { $count }
book-with-module = Z modułem „{ $name }”: { $count }

# note: Beside a step of the setup. $name is a module.
# en: Differs with { $name }
book-differs = Inaczej z modułem „{ $name }”

# en: In your game: { $count ->
# en:     [one] 1 card
# en:    *[other] { $count } cards
# en: }
book-cards-in-your-game =
    W waszej grze: { $count } { $count ->
        [one] karta
        [few] karty
       *[many] kart
    }

# en: Example: { $title }
book-example = Przykład: { $title }

# note: After words that point to another chapter.
# en: (page { $page })
book-see-page = (str. { $page })

# en: The rest of the cards and tiles are in the index
book-the-rest = Pozostałe karty i kafelki znajdziecie w spisie

## The cover

# en: who all steer one { $vehicle }
book-fact-players =
    i { GENDER($vehicle) ->
        [f] jedna wspólna
        [n] jedno wspólne
       *[m] jeden wspólny
    } { $vehicle }

# en: Visit { $needed ->
# en:     [one] 1 { $collectible }
# en:    *[other] { $needed } { $collectibles }
# en: }
book-fact-goal =
    Odwiedźcie { $needed } { $needed ->
        [one] { NOUN($collectible, case: "acc") }
        [few] { NOUN($collectibles, case: "acc") }
       *[many] { NOUN($collectibles, case: "gen") }
    }

# en: before your health runs out
book-fact-goal-more = zanim skończą się karty życia

# en: No talking
book-fact-silence = Bez rozmów

# en: not even a raised eyebrow
book-fact-silence-more = i bez unoszenia brwi

# en: Naivigation was designed by **Pandaqi (Tiamo Pastoor)**. This edition is unofficial. The shared rules are the designer's; the wording, the art, the rulings and most of the cards are not.
book-credit = Autorem gry Naivigation jest **Pandaqi (Tiamo Pastoor)**. To wydanie jest nieoficjalne. Od autora pochodzą wspólne zasady, ale nie tekst, ilustracje, rozstrzygnięcia ani większość kart.

## Setting up

# en: **You win or lose together.** Each round you lay a row of cards face down, in silence, and the { $vehicle } then does exactly what they say. Visit { $needed ->
# en:     [one] the { $collectible }
# en:    *[other] all { $needed } { $collectibles }
# en: } before your health runs out.
book-welcome = **Wygrywacie lub przegrywacie razem.** W każdej rundzie bez słowa układacie rząd zakrytych kart, a { $vehicle } robi to, co każą. Odwiedźcie { $needed ->
        [one] { NOUN($collectible, case: "acc") }
        [few] wszystkie { $needed } { NOUN($collectibles, case: "acc") }
       *[many] wszystkie { $needed } { NOUN($collectibles, case: "gen") }
    }, zanim skończą się karty życia.

# en: { $kind ->
# en:     [tiles] map { $count ->
# en:         [one] tile
# en:        *[other] tiles
# en:     }
# en:     [vehicle] vehicle { $count ->
# en:         [one] card
# en:        *[other] cards
# en:     }
# en:     [health] health { $count ->
# en:         [one] card
# en:        *[other] cards
# en:     }
# en:     [aids] player { $count ->
# en:         [one] aid
# en:        *[other] aids
# en:     }
# en:     [instruction] instruction { $count ->
# en:         [one] token
# en:        *[other] tokens
# en:     }
# en:     [start-player] { $count ->
# en:         [one] crown
# en:        *[other] crowns
# en:     }
# en:     [player] player { $count ->
# en:         [one] marker
# en:        *[other] markers
# en:     }
# en:     [pawn] { $count ->
# en:         [one] pawn
# en:        *[other] pawns
# en:     }
# en:     [track] { $count ->
# en:         [one] gauge
# en:        *[other] gauges
# en:     }
# en:     [marker] gauge { $count ->
# en:         [one] marker
# en:        *[other] markers
# en:     }
# en:     [figure] { $count ->
# en:         [one] figure
# en:        *[other] figures
# en:     }
# en:    *[card] other { $count ->
# en:         [one] card
# en:        *[other] cards
# en:     }
# en: }
book-piece =
    { $kind ->
        [tiles]
            { $count ->
                [one] kafelek
                [few] kafelki
               *[many] kafelków
            } mapy
        [vehicle]
            { $count ->
                [one] karta
                [few] karty
               *[many] kart
            } pojazdu
        [health]
            { $count ->
                [one] karta
                [few] karty
               *[many] kart
            } życia
        [aids]
            { $count ->
                [one] karta
                [few] karty
               *[many] kart
            } pomocy
        [instruction]
            { $count ->
                [one] żeton polecenia
                [few] żetony poleceń
               *[many] żetonów poleceń
            }
        [start-player]
            { $count ->
                [one] korona
                [few] korony
               *[many] koron
            }
        [player]
            { $count ->
                [one] znacznik gracza
                [few] znaczniki graczy
               *[many] znaczników graczy
            }
        [pawn]
            { $count ->
                [one] pionek
                [few] pionki
               *[many] pionków
            }
        [track]
            { $count ->
                [one] wskaźnik
                [few] wskaźniki
               *[many] wskaźników
            }
        [marker]
            { $count ->
                [one] znacznik wskaźnika
                [few] znaczniki wskaźników
               *[many] znaczników wskaźników
            }
        [figure]
            { $count ->
                [one] figurka
                [few] figurki
               *[many] figurek
            }
       *[card]
            { $count ->
                [one] inna karta
                [few] inne karty
               *[many] innych kart
            }
    }

# en: Draw pile
book-spread-pile = Stos dobierania

# en: Health deck
book-spread-health = Talia życia

# en: Tile deck
book-spread-map = Stos zapasowy

# en: The row
book-spread-row = Rząd

# en: A hand
book-spread-hand = Karty na ręce

# en: The table before the first turn: the map with the pawn on its starting tile, the decks, the empty row and a hand.
book-spread-alt = Stół przed pierwszą turą: mapa z pionkiem na kafelku startowym, talie, pusty rząd i karty jednego gracza.

# en: Each expansion has cards of its own. You need none of them to begin.
book-box-more = Każdy dodatek ma własne karty. Na początek nie są potrzebne.

# en: **Map.** Lay { $tiles } tiles face up, { $rows } by { $columns }, among them the starting tile ({ $start }) and the { $needed } starred { $collectibles }.
book-setup-map = **Mapa.** Ułóżcie { $tiles } { $tiles ->
        [one] odkryty kafelek
        [few] odkryte kafelki
       *[many] odkrytych kafelków
    } ({ $rows } × { $columns }), w tym startowy („{ $start }”) oraz { $needed } { $needed ->
        [one] { NOUN($collectible, case: "acc") }
        [few] { NOUN($collectibles, case: "acc") }
       *[many] { NOUN($collectibles, case: "gen") }
    } z gwiazdką.

# en: Copy a setup sheet or this picture, or place them at random, turned any way. The top is north.
book-setup-map-free = Skorzystajcie z arkusza przygotowania lub tego rysunku albo ułóżcie je losowo, dowolnie obrócone. Północ jest u góry.

# en: Copy a setup sheet or this picture, or turn them until roads lead to every { $collectible }. The top is north.
book-setup-map-roads = Wzorujcie się na arkuszu przygotowania lub rysunku albo obracajcie kafelki, aż drogi dotrą do { NOUN($collectible, case: "gen", with: "each") }. Północ jest u góry.

# en: Copy a setup sheet or this picture, or turn them until rails lead to every { $collectible }. The top is north.
book-setup-map-rails = Wzorujcie się na arkuszu przygotowania lub rysunku albo obracajcie kafelki, aż tory dotrą do { NOUN($collectible, case: "gen", with: "each") }. Północ jest u góry.

# note: $names is a list of tiles' names.
# en: Keep { $spares } { $names } tiles aside as the **tile deck**, to fill gaps later.
book-setup-spares =
    Zostawcie { $spares } { $spares ->
        [one] kafelek
        [few] kafelki
       *[many] kafelków
    } ({ $names }) jako **stos zapasowy** do wypełniania luk.

# en: **Pawn.** Put one pawn on the starting tile, and spin it to point at a random { $at ->
# en:     [corner] side or corner
# en:     [track] side that has track
# en:    *[side] side
# en: }.
book-setup-pawn = **Pionek.** Zakręćcie jednym na kafelku startowym, by wskazał losowy { $at ->
        [corner] bok lub róg
        [track] bok z torem
       *[side] bok
    }.

# note: $starts is a list of the next two.
# en: { $count ->
# en:     [one] **Gauge.** Lay it out with its marker.
# en:    *[other] **Gauges.** Lay each out with its marker.
# en: } Start { $starts }.
book-setup-gauges =
    { $count ->
        [one] **Wskaźnik.** Wyłóżcie go ze znacznikiem.
       *[other] **Wskaźniki.** Wyłóżcie każdy ze znacznikiem.
    } Ustawcie { $starts }.

# en: the { $gauge } at { $value }
book-gauge-at = { NOUN($gauge, case: "acc") } na { $value }

# en: the { $gauge } wherever its marker lands when you drop it
book-gauge-random = { NOUN($gauge, case: "acc") } losowo, upuszczając znacznik

# en: Line up N with the top of the map.
book-setup-compass = Litera N ma wskazywać górę mapy.

# en: **Draw pile.** Shuffle all the vehicle cards into one pile.
book-setup-pile = **Stos dobierania.** Potasujcie razem wszystkie karty pojazdu.

# en: **Draw pile.** Shuffle all the vehicle cards, without { $names }, into one pile.
book-setup-pile-without = **Stos dobierania.** Potasujcie karty pojazdu oprócz kart { $names }.

# en: Lay it **face up**: seeing what the others draw is your one clue. Everyone draws a hand of { $hand }, then hides it.
book-setup-pile-up =
    Stos leży **odkryty**: to, co dobierają inni, jest jedyną wskazówką. Każdy dobiera { $hand } { $hand ->
        [one] kartę
        [few] karty
       *[many] kart
    } i nikomu { $hand ->
        [one] jej
       *[other] ich
    } potem nie pokazuje.

# en: Lay it **face down** (without Discuss, face up). Everyone draws a hand of { $hand }, and hides it.
book-setup-pile-down =
    Połóżcie stos **zakryty** (bez Narady – odkryty). Każdy dobiera { $hand } { $hand ->
        [one] kartę
        [few] karty
       *[many] kart
    } i nikomu { $hand ->
        [one] jej
       *[other] ich
    } nie pokazuje.

# en: **Health.** Shuffle all the health cards, and stack { $health } **face up**. The top card's **handicap** is a rule that you obey from the first turn.
book-setup-health = **Życie.** Potasujcie wszystkie karty życia i ułóżcie { $health } z nich w **odkrytą** talię. **Utrudnienie** z wierzchniej karty to zasada, która obowiązuje od pierwszej tury.

# en: **Row.** Lay out instruction tokens 1 to { $slots }: below each is a **slot**. Everyone picks an animal, in the order of their numbers, and takes its markers. Keep one in front of you. Anyone may be the **start player**, and takes the crown.
book-setup-row = **Rząd.** Wyłóżcie żetony poleceń 1–{ $slots }: pod każdym jest **miejsce** na kartę. Każdy bierze znaczniki jednego zwierzęcia (według numerów) i jeden kładzie przed sobą. Dowolna osoba zostaje **pierwszym graczem** i bierze koronę.

## A round

# en: **No talking.** You may not communicate about the game in any way: no words, signs or meaningful looks. But do watch what the others draw, and which slots they take.
book-no-talking = **Bez rozmów.** Nie wolno w żaden sposób porozumiewać się na temat gry: ani słowem, ani gestem, ani wymownym spojrzeniem. Patrzcie za to, co dobierają inni i które miejsca zajmują.

# en: **Fill the row.** Take turns clockwise, beginning with the start player. On your turn, put one card from your hand **face down** into **any empty slot**, set one of your markers by it, and draw back up to { $hand ->
# en:     [one] 1 card
# en:    *[other] { $hand } cards
# en: }. Keep going until no slot is empty. Some of you may get more turns than others.
book-fill = **Zapełnijcie rząd.** Zaczyna pierwszy gracz, dalej zgodnie z ruchem wskazówek zegara. W swojej turze połóż jedną **zakrytą** kartę z ręki na **dowolnym wolnym miejscu**, obok niej swój znacznik, a potem dobierz do { $hand } { $hand ->
        [one] karty
       *[other] kart
    }. Grajcie, aż zajmiecie wszystkie miejsca. Niektórzy mogą mieć więcej tur niż inni.

# en: **Carry it out.** Turn the cards up **one at a time, from left to right**. Each is an **instruction**: do what it says, however much it hurts, before you turn up the next.
book-carry-out = **Wykonajcie rząd.** Odkrywajcie karty **po jednej, od lewej do prawej**. Każda to **polecenie**: wykonajcie je, choćby bolało, zanim odkryjecie następną.

# en: In this game, **whoever played a card** makes any choice that comes of it, alone and in silence.
book-chooser-player = W tej grze o wyborach wynikających z karty decyduje **ten, kto ją zagrał** – sam i bez słowa.

# en: The **start player** makes any choice that a card or a tile asks for, alone and in silence.
book-chooser-start = Gdy karta lub kafelek daje wybór, decyduje **pierwszy gracz** – sam i bez słowa.

# en: **Tidy up.** Whoever filled **slot 1** is the next start player, and takes the crown. Discard the row, take your markers back, and begin a new round. When the draw pile runs out, shuffle the discards into a new one.
book-tidy = **Posprzątajcie.** Kto zajął **miejsce 1**, zostaje pierwszym graczem i bierze koronę. Odrzućcie karty z rzędu, zabierzcie znaczniki i zacznijcie nową rundę. Gdy stos dobierania się skończy, potasujcie odrzucone karty i utwórzcie nowy.

# en: **You win** as soon as you have { $needed ->
# en:     [one] the { $collectible }
# en:    *[other] all { $needed } { $collectibles }
# en: }.
book-win = **Wygrywacie**, gdy zaliczycie { $needed ->
        [one] { NOUN($collectible, case: "acc") }
        [few] wszystkie { $needed } { NOUN($collectibles, case: "acc") }
       *[many] wszystkie { $needed } { NOUN($collectibles, case: "gen") }
    }.

# en: **You lose** at once if the health deck is empty.
book-lose = **Przegrywacie** natychmiast, gdy skończy się talia życia.

## Moving

# en: { $headings ->
# en:     [8] The pawn's tip shows its **heading**: one of the four sides or four corners of its tile.
# en:    *[other] The pawn's tip shows its **heading**.
# en: }
book-heading =
    Czubek pionka wskazuje jego **kierunek**{ $headings ->
        [8] : jeden z czterech boków lub czterech rogów kafelka
       *[other] { "" }
    }.

# en: Forward, left and right are as it sees them.
book-as-it-sees = Od niego zależy, gdzie jest przód, lewo i prawo.

# en: The { $vehicle } moves **one tile at a time**, never diagonally, and a blocked step ends the move.
book-steps = { CAPITAL($vehicle) } porusza się **pole po polu** (pole to jeden kafelek), nigdy na ukos, a zablokowany krok kończy ruch.

# en: Pointing **at a corner**, it steps across either side next to that corner, and keeps its heading: pointing north-east, it goes north or east. Choose anew for each step.
book-corner = Gdy wskazuje **róg**, przechodzi przez jeden z dwóch boków przy tym rogu i się nie obraca: { vehicle-turned } na północny wschód, rusza na północ albo na wschód. Wybierajcie przy każdym kroku od nowa.

# en: In the example, { NOUN($vehicle, with: "a") } that points at a corner steps across either side next to that corner.
book-corner-first = W przykładzie { $vehicle }, wskazując róg, przechodzi przez jeden z dwóch boków przy tym rogu.

# en: The **nearest** { $collectible } is the fewest steps away, not counting ways over an edge. Choose any step that brings you closer to a nearest one. Your heading stays as it is.
book-nearest = **{ GENDER($collectible) ->
        [f] Najbliższa
        [n] Najbliższe
       *[m] Najbliższy
    }** { $collectible } leży o najmniej kroków od was, nie licząc przejść przez krawędź. Wybierzcie dowolny krok, który zbliża was do { GENDER($collectible) ->
        [f] którejś
       *[m] któregoś
    } z najbliższych. Kierunek pionka się nie zmienia.

# en: Moving with the { $gauge }, the { $vehicle } goes **the way that the { $gauge } points**, whatever its own heading, and doesn't turn. With the marker on N, it goes north.
book-compass = W ruchu z { NOUN($gauge, case: "ins") } { $vehicle } przesuwa się **w stronę, którą wskazuje { $gauge }**, bez względu na własny kierunek, i się nie obraca. Gdy znacznik leży na N, rusza na północ.

# en: Some cards move the { $vehicle } that many tiles. The distance is fixed as the move begins.
book-distance = Niektóre karty przesuwają { NOUN($vehicle, case: "acc") } o tyle pól, ile pokazuje znacznik. Liczy się wartość z początku ruchu.

# en: Some cards move the { $vehicle } that many tiles: below 0, backward, without turning. The distance is fixed as the move begins.
book-distance-backward = Niektóre karty przesuwają { NOUN($vehicle, case: "acc") } o tyle pól, ile pokazuje znacznik: poniżej 0 – do tyłu, bez obracania. Liczy się wartość z początku ruchu.

# en: { $count ->
# en:     [one] The marker stays put between rounds.
# en:    *[other] The markers stay put between rounds.
# en: }
book-gauges-keep =
    Między rundami { $count ->
        [one] znacznik zostaje
       *[other] znaczniki zostają
    } na miejscu.

# en: The { $vehicle } goes straight on, even at a bend: it turns only when it is told to. A step is **on the road** if a road joins the two tiles. Other steps are allowed, but cost damage at that round's end: the same for one as for many.
book-roads = { CAPITAL($vehicle) } jedzie prosto nawet na zakręcie: skręca tylko na polecenie. Jedziecie **drogą**, jeśli łączy ona oba kafelki. Wolno z niej zjechać, ale zapłacicie na koniec tej rundy: tyle samo za jeden krok co za wiele.

# en: The { $vehicle } always **points at the exit that it will leave by**. As it enters a tile, turn it to the far end of its track. When it **turns around**, it stays on its tile, as if it had just come in where it was pointing.
book-rails = { CAPITAL($vehicle) } zawsze **wskazuje wyjazd, którym opuści kafelek**. Po wejściu na kafelek obróćcie pionek ku drugiemu końcowi toru. Gdy **zawraca**, zostaje na swoim kafelku, jakby właśnie wjechał tym wyjazdem.

# en: As the { $vehicle } **enters a junction**, look at the other exits. Point it at one with **no sign**, or else at one whose **sign matches the { $gauge }**. If several do, choose.
book-switch = Gdy { $vehicle } **wjeżdża na rozjazd**, spójrzcie na pozostałe wyjazdy. Skierujcie pionek do wyjazdu **bez znaku**, a jeśli takiego nie ma – do tego, którego **znak zgadza się ze wskazaniem { NOUN($gauge, case: "gen") }**. Jeśli pasuje kilka, wybierzcie.

# en: If none does, choose any.
book-switch-no-match = Jeśli nie pasuje żaden, wybierzcie dowolny.

# en: Changing the { $gauge } after that doesn't turn it.
book-switch-later = Późniejsza zmiana { NOUN($gauge, case: "gen") } już pionka nie obraca.

# en: As it **enters a junction**, where tracks fork, choose any exit but the one that it came in by.
book-junction = Gdy **wjeżdża na rozjazd**, gdzie tory się rozwidlają, wybierzcie dowolny wyjazd oprócz tego, którym wjechał{ vehicle-did }.

# en: To enter a tile, your { $gauge } must be **above its height**, the number in its corner (0 if it has none). Only entering counts: sinking over a tile does no harm.
book-altitude = Na kafelek można wejść tylko wtedy, gdy { $gauge } **przekracza jego wysokość**, czyli liczbę w rogu (brak liczby to 0). Liczy się sama chwila wejścia: zniżanie się nad kafelkiem nie szkodzi.

# en: A move “at any height” is never too low.
book-any-height = Ruch „na dowolnej wysokości” nigdy nie jest za nisko.

# en: The map **wraps**: leave by one edge, and you come in at the opposite one{ $damage ->
# en:     [0] {""}
# en:    *[other] , for { $damage } damage. Take it before the tile there acts
# en: }.
book-wrap =
    Mapa jest **zapętlona**: po wyjściu za krawędź wchodzicie z przeciwnej strony{ $damage ->
        [0] { "" }
       *[other]
            , co kosztuje { $damage } { $damage ->
                [one] uszkodzenie
                [few] uszkodzenia
               *[many] uszkodzeń
            }, zanim zadziała tamtejszy kafelek
    }.

## Visiting and damage

# en: Visiting { NOUN($collectible, with: "a") }
book-visiting = Odwiedzanie { NOUN($collectibles, case: "gen") }

# en: Only your heading counts, not the side that you come from.
book-only-heading = Liczy się tylko kierunek pionka, a nie strona, z której przybywacie.

# en: Only here is it safe to come in that low. Any higher, and you just pass over.
book-only-here = Tylko tu można bezpiecznie wlecieć tak nisko. Wyżej po prostu przelatujecie.

# en: Passing through doesn't count.
book-not-passing = Sam przejazd się nie liczy.

# en: On a visit, **take the tile**, and fill the gap from the tile deck{ $network ->
# en:     [rails] , whichever way round it comes
# en:    *[other] {""}
# en: }.
book-take =
    Wizyta **zalicza kafelek**: weźcie go, a lukę wypełnijcie kafelkiem ze stosu zapasowego{ $network ->
        [rails] , obróconym tak, jak wypadnie
       *[other] { "" }
    }.

# en: The { $vehicle } stays there with its heading, and { $visit ->
# en:     [stop] the row goes on
# en:    *[enter] the rest of its move and the row go on
# en: }.
book-after-visit =
    { CAPITAL($vehicle) } zostaje tam bez obracania, a { $visit ->
        [stop] rząd wykonujecie dalej
       *[enter] resztę ruchu i rzędu wykonujecie normalnie
    }.

# en: Damage
book-damage = Uszkodzenia

# en: For each damage, **remove the top health card**. The next applies at once, and **every handicap seen so far stays in force**. A repair puts one back.
book-lose-health = Za każde uszkodzenie **zdejmijcie wierzchnią kartę życia**. Następna działa od razu, a **wszystkie odsłonięte dotąd utrudnienia obowiązują nadal**. Naprawa zwraca jedną kartę.

## Cards and special tiles

# en: Special tiles
book-special-tiles = Kafelki specjalne

# en: A special tile acts each time that you enter it, even in the middle of a move, and then you take the steps that are left. One tile never sets off another, unless it says so. A push from a tile can still bring a visit or damage.
book-special = Kafelek specjalny działa przy każdym wejściu, nawet w środku ruchu, po czym ruch trwa dalej. Jeden kafelek nigdy nie uruchamia drugiego, chyba że mówi inaczej. Pchnięcie przez kafelek może jednak dać wizytę lub uszkodzenie.

# en: Cards that help
book-shared-cards = Karty, które pomagają

# en: You may play with or without each kind.
book-shared = Każdy ich rodzaj jest opcjonalny.

# en: With it in the deck, the draw pile lies face down all game.
book-note-discuss = W grze z Naradą stos dobierania cały czas leży zakryty.

# en: { $chooser ->
# en:     [player] Its player picks on reveal.
# en:    *[start] The start player picks on reveal.
# en: }
book-note-wildcard =
    Po odkryciu wybiera { $chooser ->
        [player] ten, kto go zagrał
       *[start] pierwszy gracz
    }.

# en: A card left without a token is not carried out, and a new slot is filled at once.
book-note-speedup = Karty, która straciła żeton, się nie wykonuje, a nowe miejsce zapełnia się od razu.

# en: In this game
book-in-this-game = W tej grze

## Teams

# en: Sit alternately, A and B.
book-teams-seats = Usiądźcie na przemian: A i B.

# en: Each team has a pawn, a row of { $slots ->
# en:     [one] 1 slot
# en:    *[other] { $slots } slots
# en: } and a start player. Both pawns begin on the starting tile. You share the map and the draw pile.
book-teams-own =
    Każda drużyna ma pionek, rząd na { $slots } { $slots ->
        [one] kartę
        [few] karty
       *[many] kart
    } i pierwszego gracza. Oba pionki zaczynają na kafelku startowym. Mapa i stos dobierania są wspólne.

# note: In these two, $gauge is a list of one or more names.
# en: Each team has its own { $gauge }.
book-teams-gauge-own = Osobno dla każdej drużyny: { $gauge }.

# en: Both teams use the same { $gauge }.
book-teams-gauge-shared = Wspólne dla obu drużyn: { $gauge }.

# en: Both face **the same handicaps**. Lay the health cards in one line, with a marker for each team on the first. For each damage, that team's marker moves one card on. Past the last, it is wrecked.
book-teams-health = Obie mają **te same utrudnienia**. Wyłóżcie karty życia w jednej linii, a na pierwszej połóżcie po znaczniku każdej drużyny. Za każde uszkodzenie znacznik drużyny przesuwa się o kartę. Gdy zejdzie z ostatniej, drużyna się rozbija.

# en: Each team **fills its own row**, clockwise from its own start player. Both may do so at the same time.
book-teams-fill = Każda drużyna **zapełnia własny rząd**, po kolei od swojego pierwszego gracza. Obie mogą to robić jednocześnie.

# en: Carry the cards out **alternately**: A1, B1, A2, B2 and so on.
book-teams-carry-out = Wykonujcie karty **na zmianę**: A1, B1, A2, B2 i tak dalej.

# en: Entering the other { $vehicle }'s tile is a **collision**: { $collision_damage } damage to each team.
book-teams-collision =
    Wejście na kafelek z pionkiem rywali to **zderzenie**: każda drużyna otrzymuje { $collision_damage } { $collision_damage ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }.

# en: A team **wins at once** when it has { $team_collectibles ->
# en:     [one] 1 { $collectible }
# en:    *[other] { $team_collectibles } { $collectibles }
# en: }, or when the other team is wrecked.
book-teams-win =
    Drużyna **wygrywa natychmiast**, gdy zaliczy { $team_collectibles } { $team_collectibles ->
        [one] { NOUN($collectible, case: "acc") }
        [few] { NOUN($collectibles, case: "acc") }
       *[many] { NOUN($collectibles, case: "gen") }
    } albo gdy rywale się rozbiją.

## Easier and harder

# en: Mix these as you like, but add the expansions one at a time.
book-variants = Łączcie je do woli, ale dodatki wprowadzajcie po jednym.

# en: Easier
book-easier = Łatwiej

# en: More information, less luck
book-less-luck = Więcej wiedzy, mniej losu

# en: Harder
book-harder = Trudniej

# en: **Hidden health.** The health deck lies face down, so you start with no handicap.
book-hidden-health = **Ukryte życie.** Talia życia leży zakryta, więc zaczynacie bez utrudnienia.

# en: **More health.** Use more than { $health } health cards.
book-more-health = **Więcej życia.** Weźcie więcej niż { $health } { $health ->
        [one] kartę
        [few] karty
       *[many] kart
    } życia.

# en: **Discuss.** Shuffle these cards in, for a chance to talk now and then.
book-with-discuss = **Narada.** Wtasujcie te karty, by czasem móc porozmawiać.

# en: **Action cards.** Add that expansion
book-with-actions = **Karty akcji.** Dołóżcie ten dodatek

# en: **A reward.** After each { $collectible }, everyone may draw one more card and show their hand, in silence.
book-collect-reward = **Nagroda.** Po zaliczeniu { NOUN($collectible, case: "gen") } każdy może dobrać dodatkową kartę i bez słowa pokazać swoje karty.

# en: **Table talk.** You may talk after each round, but not name your cards.
book-round-talk = **Pogawędki.** Po każdej rundzie wolno rozmawiać, ale nie o tym, jakie macie karty.

# en: **Less health.** Use fewer than { $health } health cards.
book-less-health = **Mniej życia.** Weźcie mniej niż { $health } { $health ->
        [one] kartę
        [few] karty
       *[many] kart
    } życia.

# en: **Random start.** Draw the start player by lot each round.
book-random-start = **Losowy start.** Co rundę losujcie pierwszego gracza.

# en: **Brief talks.** Discuss may go only into the first or the last slot.
book-discuss-at-ends = **Krótkie narady.** Naradę wolno kłaść tylko na pierwszym lub ostatnim miejscu.

# en: **Holes.** A collected tile is not replaced. The hole can't be entered, and trying costs { $hole_damage } damage.
book-holes = **Dziury.** Zaliczonego kafelka się nie zastępuje. W dziurę nie można wejść, a próba kosztuje { $hole_damage } { $hole_damage ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }.

## The expansions

# en: Tricks for when a plan goes wrong. Draw **{ $min_actions } to { $max_actions }** of them at random, and use them in one of two ways.
book-actions = Sztuczki na wypadek, gdy plan zawiedzie. Wylosujcie **od { $min_actions } do { $max_actions }** kart i używajcie ich na jeden z dwóch sposobów.

# en: **Public**, the simpler way. They lie face up. Anyone may use one at any time, and it is then gone for good.
book-actions-public = **Wspólne** (prościej). Leżą odkryte. Każdy może w dowolnej chwili użyć jednej z nich, po czym karta przepada.

# en: **Mixed**, the harder way. Shuffle them into the draw pile. They go into the row like vehicle cards, and act when they are turned up. Those marked *face up* are played face up, and act at once. The start player makes their choices.
book-actions-mixed = **Wtasowane** (trudniej). Wtasujcie je w stos dobierania. Trafiają do rzędu jak karty pojazdu i działają po odkryciu. Te z napisem *odkryta* zagrywa się odkryte i działają od razu. O wyborach decyduje pierwszy gracz.

# en: A **waiting** instruction is a card in the row whose turn has yet to come. In any expansion, leave out a card whose label asks for another that you aren't using, such as *with GPS*.
book-waiting = **Oczekujące** polecenie to karta w rzędzie, na którą nie przyszła jeszcze kolej. W każdym dodatku odłóżcie karty, których etykieta (np. *z GPS*) wymaga dodatku, z którym nie gracie.

# en: Advice that is worth taking. Shuffle the GPS cards into a pile.
book-gps = Rady, których warto słuchać. Potasujcie karty GPS i ułóżcie je w stos.

# en: **Draw one as each round begins.** It shows the { $vehicle } and the squares around it. Lay it down turned the way that the { $vehicle } points.
book-gps-draw = **Na początku każdej rundy dobierzcie jedną.** Pokazuje { NOUN($vehicle, case: "acc") } i pola dookoła. Połóżcie ją zwróconą w tę samą stronę co { $vehicle }.

# en: Visit any **good** square (green, with a tick), and you get the card's bonus **at the round's end**. Visit any **bad** square (red, with a cross), and you get its penalty then. Passing through is enough.
book-gps-squares = Jeśli odwiedzicie dowolne **dobre** pole (zielone, z ptaszkiem), **na koniec rundy** dostaniecie premię z karty. Jeśli odwiedzicie **złe** pole (czerwone, z krzyżykiem), spotka was wtedy kara. Wystarczy przez nie przejść.

# en: Some effects apply to the **next round**. Such a card stays face up until that round is over, as a reminder.
book-gps-next = Niektóre efekty dotyczą **następnej rundy**. Taka karta leży dla przypomnienia odkryta do końca tamtej rundy.

# en: For groups that drive too carefully. Make a face-down deck of **{ $time }** random time cards.
book-time =
    Dla załóg, które są zbyt ostrożne. Ułóżcie zakrytą talię z **{ $time }** { $time ->
        [one] losowej karty
       *[other] losowych kart
    } czasu.

# en: **Reveal one as each round begins.** If there is none left to reveal, you lose.
book-time-reveal = **Na początku każdej rundy odkryjcie jedną.** Jeśli nie ma już czego odkryć, przegrywacie.

# en: The start player handles them and makes their choices, in silence.
book-time-start = Obsługuje je pierwszy gracz i to on, bez słowa, dokonuje wyborów.

# en: You may pay for each damage that you didn't choose with **{ $time_per_damage ->
# en:     [one] 1 time card
# en:    *[other] { $time_per_damage } time cards
# en: }**, in place of a health card.
book-time-pay =
    Za każde niedobrowolne uszkodzenie możecie zamiast karty życia oddać **{ $time_per_damage } { $time_per_damage ->
        [one] kartę
        [few] karty
       *[many] kart
    } czasu**.

# en: An **offer** may be taken or left. A **rule** holds all round, and any condition in it is checked at the round's end. An **event** must happen, before or after the round as the start player chooses.
book-time-kinds = **Ofertę** można przyjąć lub nie. **Zasada** obowiązuje przez całą rundę, a jej warunek sprawdza się na koniec rundy. **Zdarzenie** musi nastąpić – przed rundą lub po niej, jak zdecyduje pierwszy gracz.

## Our rulings

# en: These are **not the designer's rules**. They are how this edition settles what those leave open, so look here only when a question comes up.
rulings-lead = To **nie są zasady autora gry**. W tym wydaniu tak rozstrzygamy to, o czym one milczą. Zaglądajcie tu tylko w razie wątpliwości.

# en: Players and health
rulings-health = Gracze i życie

# en: **The usual game.** { $who } Wildcard and Speedup are in, and everything else is out.
ruling-usual = **Zwykła gra.** { $who } Gra się z Jokerem i Tempem, a bez całej reszty.

# en: **The last card.** { $health ->
# en:     [one] With 1 health card, the first damage loses.
# en:    *[other] With { $health } health cards, it takes { $health } damage to lose: uncovering the last card is not yet the end.
# en: } With hidden health, each damage turns the removed card face up, and its handicap starts then.
ruling-last-card = **Ostatnia karta.** { $health ->
        [one] Przy 1 karcie życia pierwsze uszkodzenie oznacza przegraną.
       *[other] Przy { $health } kartach życia do przegranej trzeba { $health } uszkodzeń: odsłonięcie ostatniej karty to jeszcze nie koniec.
    } Przy ukrytym życiu każde uszkodzenie odkrywa zdjętą kartę i dopiero wtedy jej utrudnienie zaczyna działać.

# en: **A new handicap** applies at once, even in mid-row. One that changes how the row is laid out waits for the next round.
ruling-new-handicap = **Nowe utrudnienie** działa od razu, nawet w środku rzędu. Jeśli zmienia układ rzędu, czeka do następnej rundy.

# en: **A repair** puts the last health card that you lost back on top of the deck, which lifts the newest handicap. Health never rises above where it began.
ruling-repair = **Naprawa** zwraca ostatnio zdjętą kartę życia na wierzch talii, co znosi najnowsze utrudnienie. Kart życia nigdy nie jest więcej niż na początku.

# en: **Damage that you chose** is damage named on an offer or a public action that you took. Time cards can't pay for it, and nothing lets you ignore it.
ruling-chosen = **Dobrowolne uszkodzenia** to te z przyjętej oferty lub użytej wspólnej akcji. Nie można ich opłacić kartami czasu i nic nie pozwala ich zignorować.

# en: Hands and the row
rulings-row = Karty na ręce i rząd

# en: **An empty pile** of vehicle or GPS cards is rebuilt from its shuffled discards. With no discards either, nobody draws.
ruling-empty-pile = **Pusty stos** kart pojazdu lub GPS odtwarza się z potasowanych kart odrzuconych. Jeśli i tych nie ma, nikt nie dobiera.

# en: **The newer card wins** where two disagree. If they leave you no legal play, ignore the oldest for that turn, as few as you need to.
ruling-newer-wins = **Liczy się nowsza karta**, gdy dwie są sprzeczne. Jeśli nie da się przez nie nic zagrać, w tej turze pomińcie najstarsze – tylko tyle, ile trzeba.

# en: **With no cards** in hand, you fill the slot from the draw pile. A card played unseen may go wherever any card could.
ruling-no-cards = **Kto nie ma kart** na ręce, zapełnia miejsce ze stosu dobierania. Kartę zagraną w ciemno wolno położyć wszędzie tam, gdzie mogłaby trafić jakakolwiek karta.

# en: **Words on cards.** The “vehicle” is the { $vehicle }, and a “collectible” is { NOUN($collectible, with: "a") }. Rules about cards that move or turn cover every card that can. A Wildcard counts as one only while it is carried out, so it may go into a slot that is barred to them, and still move or turn.
ruling-words = **Słowa na kartach.** „Pojazd” to { $vehicle }, a „cel” to { $collectible }. „Karta ruchu” lub „karta obrotu” to każda, która może przesunąć lub obrócić pojazd; Joker tylko wtedy, gdy jest jako taka wykonywany. Może więc leżeć na miejscu dla nich zakazanym, a mimo to przesunąć lub obrócić pojazd.

# en: Of two middle slots, the left one is meant.
ruling-middle = Z dwóch środkowych miejsc liczy się lewe.

# en: **A lowered hand limit** makes nobody discard. You just draw no more until you are below the limit.
ruling-hand-limit = **Obniżony limit kart** nie zmusza do odrzucania. Po prostu nie dobieracie, dopóki nie zejdziecie poniżej limitu.

# en: You keep a reward's extra card in the same way.
ruling-reward = Tak samo zachowuje się dodatkową kartę z nagrody.

# en: **Who played where** is public. A moved card keeps its player, and whoever first filled slot 1 starts the next round. If nobody filled it, the start player stays.
ruling-who-played = **Kto gdzie zagrał**, jest jawne. Przeniesiona karta nadal należy do swojego gracza, a następną rundę zaczyna ten, kto pierwszy zajął miejsce 1. Jeśli nikt go nie zajął, pierwszy gracz się nie zmienia.

# en: **Speedup** changes the rightmost token, for the rest of the game. Whoever fills a new slot then draws. If a handicap adds the slot, the start player fills it.
ruling-speedup = **Tempo** dodaje lub usuwa skrajny prawy żeton do końca gry. Kto zapełnia nowe miejsce, potem dobiera. Miejsce dodane przez utrudnienie zapełnia pierwszy gracz.

# en: **A new slot** is carried out in its turn, or next if its turn has passed, as when the row runs backward. A removed slot loses its card, so one that is added back is filled anew.
ruling-new-slot = **Nowe miejsce** wykonuje się w jego kolejności, a jeśli ta minęła (np. gdy rząd idzie wspak) – jako następne. Usunięte miejsce traci kartę, więc po przywróceniu zapełnia się je od nowa.

# en: **A card that sets the row's length**, like Short Fuse, sets it as each round begins. A Speedup then changes only that round's row, until that card is gone.
ruling-fixed-row = **Karta ustalająca długość rzędu**, np. Krótki lont, ustala ją na początku każdej rundy. Dopóki działa, Tempo zmienia rząd tylko na daną rundę.

# en: **A Wildcard** can't stand for an action card, nor for another Wildcard. Carried out twice, it is the same card both times.
ruling-wildcard = **Joker** nie może zastąpić karty akcji ani innego Jokera. Wykonany dwa razy, jest za każdym razem tą samą kartą.

# en: **By lot.** Shake one marker of each player in your hands, and take one without looking. For any other random choice, number the options, and draw from the spare instruction tokens.
ruling-lot = **Losowanie.** Potrząśnijcie w dłoniach znacznikami, po jednym od każdego gracza, i wyciągnijcie jeden bez patrzenia. Przy innych losowaniach ponumerujcie możliwości i ciągnijcie spośród wolnych żetonów poleceń.

# en: On the map
rulings-map = Na mapie

# en: **Each step** of a move is settled by itself: first the step's own damage, as for an edge, then the tile's effect, then a visit. A blocked step ends the move, and costs only its own damage.
ruling-step = **Każdy krok** ruchu rozpatruje się osobno: najpierw uszkodzenia za sam krok, np. za krawędź, potem działanie kafelka, na końcu wizyta. Zablokowany krok kończy ruch i kosztuje tylko własne uszkodzenia.

# en: **A move goes on** after a visit or a special tile, from wherever the { $vehicle } is then, for the steps that it had left. Forward is always the way that the pawn points now.
ruling-move-goes-on = **Ruch trwa dalej** po wizycie lub kafelku specjalnym, z miejsca, w którym { $vehicle } wtedy jest, o pozostałe kroki. Przód jest zawsze tam, gdzie pionek wskazuje w danej chwili.

# en: **Counting turns.** Every change of heading is one turn, large or small. To keep count, push a card up a little whenever it turns the { $vehicle }.
ruling-turns = **Liczenie obrotów.** Każda zmiana kierunku, duża czy mała, to jeden obrót. Dla pamięci wysuwajcie nieco każdą kartę, która obróciła { NOUN($vehicle, case: "acc") }.

# en: Following the track is not a turn. A turn left or right points the { $vehicle } at the next exit that way.
ruling-turns-on-rails = Jazda po łuku toru nie jest obrotem. Skręt w lewo lub w prawo kieruje { NOUN($vehicle, case: "acc") } do następnego wyjazdu z tej strony.

# en: **Where the round began.** If a card will need to know, put the crown on that tile, pointing the way that the { $vehicle } does. Going back there restores only the tile and the heading, and no gauge.
ruling-began = **Gdzie zaczęła się runda.** Jeśli jakaś karta będzie o to pytać, połóżcie na tym kafelku koronę, zwróconą tak jak { $vehicle }. Powrót przywraca tylko kafelek i kierunek, a nie wskaźniki.

# en: **No chains.** A tile's effect, or a jump, sets off no other tile, unless it says so.
ruling-no-chains = **Bez łańcuchów.** Działanie kafelka ani skok nie uruchamia innego kafelka, chyba że napisano inaczej.

# en: **To rotate a tile**, turn it any way that you like. It is unoccupied if no pawn is on it.
ruling-rotate = **Obracając kafelek**, ustawcie go dowolnie. Jest wolny, jeśli nie stoi na nim pionek.

# en: **The tile deck** is made of plain tiles that you can cross from any side, and never has { NOUN($collectible, with: "a") } or a starting tile.
ruling-tile-deck = **Stos zapasowy** składa się ze zwykłych kafelków, dostępnych z każdej strony. Nigdy nie ma w nim { NOUN($collectible, case: "gen") } ani kafelka startowego.

# en: **Holes.** If a hole opens under the { $vehicle }, it may still leave. If no way is left to { NOUN($collectible, with: "a") } that you need, you lose.
ruling-holes = **Dziury.** Jeśli dziura powstanie pod { NOUN($vehicle, case: "ins") }, wciąż można ją opuścić. Jeśli nie da się już dotrzeć do { GENDER($collectible) ->
        [f] potrzebnej
       *[m] potrzebnego
    } wam { NOUN($collectible, case: "gen") }, przegrywacie.

# en: Teams
rulings-teams = Drużyny

# en: **Teams share** the draw pile and the public actions, so if either must hide the pile, it is face down for both. Each has its own health, time deck and GPS card. The longer row finishes alone.
ruling-teams-share = **Drużyny dzielą** stos dobierania i wspólne akcje, więc jeśli jedna musi zakryć stos, jest zakryty dla obu. Każda ma własne życie, talię czasu i kartę GPS. Gdy krótszy rząd się skończy, dokończcie dłuższy.

# en: **Only entering** collides, so pawns may share a tile. If both teams lose at once, the one with more { $collectibles } wins, and equal numbers draw.
ruling-teams-collide = **Tylko wejście** powoduje zderzenie, więc pionki mogą stać na jednym kafelku. Jeśli obie drużyny przegrają naraz, wygrywa ta, która ma więcej { NOUN($collectibles, case: "gen") }. Przy równej liczbie jest remis.

# en: Expansions
rulings-expansions = Dodatki

# en: **An action** acts at most once a round. One that was played face up keeps its slot, but doesn't act again. Whoever uses a public one, at any time, makes its choices.
ruling-action = **Akcja** działa najwyżej raz na rundę. Zagrana jawnie zajmuje swoje miejsce, ale nie działa ponownie. Kto używa wspólnej akcji, w dowolnej chwili, ten dokonuje jej wyborów.

# en: **The opposite** of a card takes each step the other way, swaps left and right, and swaps more and less on a gauge. Anything else on it, such as a Speedup's slot, stays as it is.
ruling-opposite = **Karta na odwrót** robi każdy krok w przeciwną stronę, zamienia lewo z prawem, a na wskaźniku – więcej z mniej. Cała reszta, np. miejsce z Tempa, się nie zmienia.

# en: **GPS squares** are fixed by the { $vehicle }'s tile and heading as the round begins. Bonus and penalty can both apply, once each and in that order, at the round's end.
ruling-gps = **Pola GPS** zależą od kafelka i kierunku { NOUN($vehicle, case: "gen") } na początku rundy. Premia i kara mogą zadziałać obie, każda raz i w tej kolejności, na koniec rundy.

# en: A diagonal counts as the straight heading to its left.
ruling-gps-diagonal = Skos liczy się jako prosty kierunek na lewo od niego.

# en: A square off the map { $edge ->
# en:     [wrap] wraps, as the map does
# en:    *[wall] can't be visited
# en: }.
ruling-gps-edge =
    { $edge ->
        [wrap] Pole poza mapą leży po jej przeciwnej stronie
       *[wall] Pola poza mapą nie można odwiedzić
    }.

# en: **Time** is revealed before GPS, and { $time } cards give { $time } full rounds. Pay for each damage in full or not at all. The cards that you pay with have no effect. To regain a time card, put the oldest discard under the deck.
ruling-time = **Kartę czasu** odkrywa się przed GPS, a { $time } { $time ->
        [one] karta daje
        [few] karty dają
       *[many] kart daje
    } { $time } { $time ->
        [one] pełną rundę
        [few] pełne rundy
       *[many] pełnych rund
    }. Za uszkodzenie płacicie w całości albo wcale. Karty, którymi płacicie, nie działają. Aby odzyskać kartę czasu, włóżcie najstarszą odrzuconą pod talię.

# en: **A round ends** in this order: { $network ->
# en:     [roads] damage for leaving the road, GPS
# en:    *[other] GPS
# en: }, then time rules and handicaps that look at the round (oldest first), then modules' rules and their cards, then an event that was put off. Only then does the crown move.
ruling-round-end = **Koniec rundy** ma taką kolejność: { $network ->
        [roads] uszkodzenie za zjazd z drogi, GPS
       *[other] GPS
    }, potem zasady czasu i utrudnienia sprawdzające rundę (od najstarszych), dalej zasady i karty modułów, na końcu odłożone zdarzenie. Dopiero potem przechodzi korona.

## The index and the back page

# en: { $deck ->
# en:     [tiles] Map tiles
# en:     [vehicle] Vehicle cards
# en:     [health] Health cards
# en:     [action] Action cards
# en:     [gps] GPS cards
# en:     [time] Time cards
# en:    *[other] { $name } cards
# en: }
book-index-deck =
    { $deck ->
        [tiles] Kafelki mapy
        [vehicle] Karty pojazdu
        [health] Karty życia
        [action] Karty akcji
        [gps] Karty GPS
        [time] Karty czasu
       *[other] Talia „{ $name }”
    }

# en: Logbook
book-log = Dziennik pokładowy

# en: Date
book-log-date = Data

# en: Crew
book-log-crew = Załoga

# en: Variants
book-log-variants = Warianty

# en: { $collectibles }
book-log-taken = { $collectibles }

# en: Rounds
book-log-rounds = Rundy

# en: **Win:** visit { $needed ->
# en:     [one] 1 { $collectible }
# en:    *[other] { $needed } { $collectibles }
# en: }.
book-brief-win = **Wygrana:** odwiedźcie { $needed } { $needed ->
        [one] { NOUN($collectible, case: "acc") }
        [few] { NOUN($collectibles, case: "acc") }
       *[many] { NOUN($collectibles, case: "gen") }
    }.

# en: **Win:** visit { $needed ->
# en:     [one] 1 { $collectible }
# en:    *[other] { $needed } { $collectibles }
# en: } ({ $team_collectibles } in teams).
book-brief-win-teams = **Wygrana:** odwiedźcie { $needed } { $needed ->
        [one] { NOUN($collectible, case: "acc") }
        [few] { NOUN($collectibles, case: "acc") }
       *[many] { NOUN($collectibles, case: "gen") }
    } (w drużynach { $team_collectibles }).

# en: **Lose:** run out of health.
book-brief-lose = **Przegrana:** koniec kart życia.

# en: **Setup:** a map of { $rows } by { $columns }, a face-up health deck of { $health }, a row of { $slots } and a hand of { $hand }.
book-brief-setup = **Przygotowanie:** mapa { $rows } × { $columns }, { $health } { $health ->
        [one] odkryta karta
        [few] odkryte karty
       *[many] odkrytych kart
    } życia, { $slots } { $slots ->
        [one] miejsce
        [few] miejsca
       *[many] miejsc
    } w rzędzie i { $hand } { $hand ->
        [one] karta
        [few] karty
       *[many] kart
    } na ręce.

# en: A round
book-brief-round = Runda

# en: With expansions
book-brief-expansions = Z dodatkami

# en: With modules
book-brief-modules = Z modułami

# note: A list of modules follows, with their pages.
# en: See each one's player aid, or its chapter:
book-brief-module-rules = Zobaczcie karty pomocy lub rozdziały:

# en: **Before the round:** reveal a time card (if you can't, you lose), then a GPS card. **After it:** GPS bonus and penalty, then any conditions.
book-brief-before = **Przed rundą:** odkryjcie kartę czasu (brak to przegrana), potem kartę GPS. **Po rundzie:** premia i kara GPS, potem warunki.

# en: { $time_per_damage ->
# en:     [one] 1 time card
# en:    *[other] { $time_per_damage } time cards
# en: } can pay for 1 damage.
book-brief-pay =
    Za 1 uszkodzenie można oddać { $time_per_damage } { $time_per_damage ->
        [one] kartę
        [few] karty
       *[many] kart
    } czasu.

# en: Moving and visiting
book-brief-moving = Ruch i wizyty

# en: To visit: { $rule }
book-brief-visit = Wizyta: { $rule }

# en: Remove the top health card. Every handicap seen so far stays in force.
book-brief-damage = Zdejmijcie wierzchnią kartę życia. Wszystkie odsłonięte dotąd utrudnienia obowiązują nadal.

## The signs in the cards' pictures. Each meaning stands beside its sign, and must be short.

# en: Signs on the cards
signs-title = Symbole na kartach

# en: A card's picture only sums up its words. If in doubt, go by the words.
signs-lead = Rysunek na karcie tylko streszcza jej tekst. W razie wątpliwości liczy się tekst.

# en: Start (pale) and end (solid)
sign-ghost = Początek (blady) i koniec (wyraźny)

# en: A card that moves
sign-moving = Karta ruchu

# en: A card that turns
sign-turning = Karta obrotu

# en: The start player
sign-crown = Pierwszy gracz

# en: { NOUN($collectible, with: "a") }
sign-coin = { $collectible }

# en: Take damage
sign-damage = Uszkodzenie

# en: Repair damage
sign-repair = Naprawa

# en: Discard time cards
sign-time = Odrzućcie karty czasu

# en: Ignore damage
sign-shield = Zignorujcie uszkodzenia

# en: A condition, and its result
sign-signpost = Warunek i jego skutek

# en: The price of what it points at
sign-price = Koszt wskazanego efektu

# en: After the round
sign-round-end = Po rundzie

# en: In the next round
sign-next-round = W następnej rundzie

# en: Not allowed
sign-ban = Nie wolno

# en: At most 2 (≥ is at least)
sign-bounds = Najwyżej 2 (≥: co najmniej)

# en: By chance
sign-die = Losowo

# en: Open for all to see
sign-seen = Jawne dla wszystkich

# en: Hidden
sign-unseen = Ukryte

# en: Discard, and draw anew
sign-redraw = Odrzućcie i dobierzcie

# en: You must play this
sign-must = Trzeba to zagrać

# en: Don't draw yet
sign-no-draw = Jeszcze nie dobierajcie

# en: Carry it out now
sign-carry-out = Wykonajcie od razu

# en: Not carried out
sign-cancel = Nie wykonujcie

# en: Does the opposite
sign-opposite = Działa na odwrót
