### Modules, and a game's own figures, decks and standing rules.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Rules, as the player aid and the rulebook list them

# en: More Rules
module-aid-own = Dalsze zasady

# note: $text is one or more sentences.
# en: **{ $name }.** { $text }
module-named = **{ $name }.** { $text }

# note: As the $figure of the next messages, where all of a module's move alike.
# en: each of these figures
module-figure-each = każda z tych figurek

# note: $figure has its article. $network is roads, rails or none, and $blocked is yes if the game has blocked tiles.
# en: { CAPITAL($figure) } ignores { $network ->
# en:     [roads] roads and
# en:     [rails] the track and
# en:    *[none] { "" }
# en: } what tiles do, but stops at { $blocked ->
# en:     [yes] blocked tiles, holes
# en:    *[no] holes
# en: } and the edge.
module-figure-freely =
    { CAPITAL($figure) } nie zważa na { $network ->
        [roads] drogi ani
        [rails] tory ani
       *[none] { "" }
    } działanie kafelków, ale staje przed { $blocked ->
        [yes] zablokowanym kafelkiem, dziurą
       *[no] dziurą
    } i krawędzią.

# en: { CAPITAL($figure) } flies over everything but holes and the edge.
module-figure-flying = { CAPITAL($figure) } przelatuje nad wszystkim oprócz dziur i krawędzi.

# note: $chooser is start-player or player.
# en: { $chooser ->
# en:     [player] Given two ways to go, whoever played the card chooses, or else the start player.
# en:    *[start-player] Given two ways to go, the start player chooses, unless a card says otherwise.
# en: }
module-figure-choice =
    Gdy ma dwie możliwości ruchu, decyduje { $chooser ->
        [player] ten, kto zagrał kartę, a poza kartami – pierwszy gracz
       *[start-player] pierwszy gracz, chyba że karta mówi inaczej
    }.

# en: { CAPITAL($figure) } moves as the { $vehicle } does. Tiles act on it, and its crashes are your damage.
module-figure-driving = { CAPITAL($figure) } porusza się jak { $vehicle }. Kafelki działają na tę figurkę, a jej wypadki to wasze uszkodzenia.

# en: It never shares a tile with the { $vehicle }, or with a figure like it. Whichever would run into the other stops short, for **{ $amount } damage**.
module-figure-blocks =
    Nigdy nie stoi na kafelku { NOUN($vehicle, case: "gen") } ani innej takiej figurki. Kto miałby wjechać w drugiego, staje przed nim, co kosztuje **{ $amount } { $amount ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }**.

# note: $tile has its article.
# en: Take it off the map as it enters its home, **{ $tile }**.
module-figure-home = Schodzi z mapy, gdy dotrze do bazy: na **{ NOUN($tile, case: "acc") }**.

# en: **The map grows** to at most { $rows } by { $columns } tiles, with the starting tile in the middle. Beyond that is the edge. Trying to enter an empty place costs { $damage } damage.
module-growth = **Mapa rośnie** najwyżej do { $rows } × { $columns } kafelków, ze startowym pośrodku. Dalej jest krawędź. Próba wejścia na puste pole kosztuje { $damage } { $damage ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }.

# en: Pushing it past either end costs **{ $amount } damage**.
module-strain =
    Próba wyjścia poza skalę kosztuje **{ $amount } { $amount ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }**.

# en: Teams share it.
module-shared = Drużyny mają wspólny wskaźnik.

# note: $cards is cards-one-gauge, and $names is a list of cards.
# en: A rule about { $cards } also covers { $names }.
module-gauge-cards = Zasady dotyczące { NOUN($cards, case: "gen") } obejmują też: { $names }.

# en: A card that is turned up **stays in force** until it is discarded.
module-deck = Odkryta karta **obowiązuje**, dopóki nie zostanie odrzucona.

# en: A card that is turned up is **in force until it is delivered**. Then take its reward, and keep it face down.
module-deck-cargo = Odkryta karta **obowiązuje, dopóki jej nie dostarczycie**. Wtedy odbierzcie nagrodę i zachowajcie kartę zakrytą.

# en: If the { $collectible } that it names is not on the map, any other will do.
module-deck-bound = Jeśli na mapie nie ma podanego kafelka, wystarczy { NOUN($collectible, with: "any") }.

# en: You **stop** on a tile when an instruction ends there.
module-deck-stop = **Stajecie** na kafelku, gdy kończy się na nim polecenie.

# en: { $count ->
# en:     [one] A card that is turned up is **in force until the next** one is.
# en:    *[other] The last **{ $count }** cards that were turned up are **in force**. Discard older ones.
# en: }
module-deck-keep =
    { $count ->
        [one] Odkryta karta **obowiązuje do odkrycia następnej**.
        [few] **Obowiązują { $count }** ostatnio odkryte karty. Starsze odrzucajcie.
       *[many] **Obowiązuje { $count }** ostatnio odkrytych kart. Starsze odrzucajcie.
    }

# en: If the deck runs out, shuffle its discards.
module-deck-reshuffle = Gdy talia się skończy, potasujcie odrzucone karty.

# en: If the deck runs out, no more are turned up.
module-deck-runs-out = Gdy talia się skończy, nie odkrywa się już kart.

## A number of the rules that a module changes. $count is the new one, and $usual the game's.

# en: The map has **{ $count } rows**, not { $usual }.
module-rule-rows =
    Mapa ma **{ $count } { $count ->
        [one] wiersz
        [few] wiersze
       *[many] wierszy
    }**, a nie { $usual }.

# en: The map has **{ $count } columns**, not { $usual }.
module-rule-columns =
    Mapa ma **{ $count } { $count ->
        [one] kolumnę
        [few] kolumny
       *[many] kolumn
    }**, a nie { $usual }.

# en: Lay and take **{ $count } { $count ->
# en:     [one] { $collectible }
# en:    *[other] { $collectibles }
# en: }**, not { $usual }.
module-rule-collectibles =
    Trzeba wyłożyć i zaliczyć **{ $count } { $count ->
        [one] { NOUN($collectible, case: "acc") }
        [few] { NOUN($collectibles, case: "acc") }
       *[many] { NOUN($collectibles, case: "gen") }
    }**, a nie { $usual }.

# en: A team needs **{ $count } { $count ->
# en:     [one] { $collectible }
# en:    *[other] { $collectibles }
# en: }**, not { $usual }.
module-rule-team-collectibles =
    Drużyna musi zaliczyć **{ $count } { $count ->
        [one] { NOUN($collectible, case: "acc") }
        [few] { NOUN($collectibles, case: "acc") }
       *[many] { NOUN($collectibles, case: "gen") }
    }**, a nie { $usual }.

# en: The tile deck has **{ $count } { $count ->
# en:     [one] tile
# en:    *[other] tiles
# en: }**, not { $usual }.
module-rule-spares =
    Stos zapasowy ma **{ $count } { $count ->
        [one] kafelek
        [few] kafelki
       *[many] kafelków
    }**, a nie { $usual }.

# en: A hand is **{ $count } { $count ->
# en:     [one] card
# en:    *[other] cards
# en: }**, not { $usual }.
module-rule-hand =
    Każdy ma na ręce **{ $count } { $count ->
        [one] kartę
        [few] karty
       *[many] kart
    }**, a nie { $usual }.

# en: The row starts at length **{ $count }**, not { $usual }.
module-rule-slots =
    Rząd ma na początku **{ $count } { $count ->
        [one] miejsce
        [few] miejsca
       *[many] miejsc
    }**, a nie { $usual }.

# en: The shortest row is **{ $count }**, not { $usual }.
module-rule-min-slots =
    Najkrótszy rząd ma **{ $count } { $count ->
        [one] miejsce
        [few] miejsca
       *[many] miejsc
    }**, a nie { $usual }.

# en: The longest row is **{ $count }**, not { $usual }.
module-rule-max-slots =
    Najdłuższy rząd ma **{ $count } { $count ->
        [one] miejsce
        [few] miejsca
       *[many] miejsc
    }**, a nie { $usual }.

# en: You start with **{ $count } health**, not { $usual }.
module-rule-health =
    Na początku macie **{ $count } { $count ->
        [one] kartę
        [few] karty
       *[many] kart
    } życia**, a nie { $usual }.

# en: A collision costs **{ $count } damage**, not { $usual }.
module-rule-collision-damage =
    Zderzenie kosztuje **{ $count } { $count ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }**, a nie { $usual }.

# en: Trying to enter a hole costs **{ $count } damage**, not { $usual }.
module-rule-hole-damage =
    Próba wejścia w dziurę kosztuje **{ $count } { $count ->
        [one] uszkodzenie
        [few] uszkodzenia
       *[many] uszkodzeń
    }**, a nie { $usual }.

# en: The fewest players are **{ $count }**, not { $usual }.
module-rule-min-players = Najmniejsza liczba graczy to **{ $count }**, a nie { $usual }.

# en: The most players are **{ $count }**, not { $usual }.
module-rule-max-players = Największa liczba graczy to **{ $count }**, a nie { $usual }.

# en: Teams need **{ $count } players**, not { $usual }.
module-rule-min-team-players = Do gry w drużynach trzeba **{ $count } graczy**, a nie { $usual }.

# en: The size of the time deck is **{ $count }**, not { $usual }.
module-rule-time =
    Talia czasu ma **{ $count } { $count ->
        [one] kartę
        [few] karty
       *[many] kart
    }**, a nie { $usual }.

# en: The price of 1 damage in time cards is **{ $count }**, not { $usual }.
module-rule-time-per-damage =
    Za 1 uszkodzenie płaci się **{ $count } { $count ->
        [one] kartę
        [few] karty
       *[many] kart
    } czasu**, a nie { $usual }.

## Setting up. $cards is a list of module-copies.

# en: { $count } × **{ $name }**
module-copies = { $count } × **{ $name }**

# note: In place of a long list. $name is a module's.
# en: the { $count } new cards from **{ $name }**
module-many =
    { $count } { $count ->
        [one] nową kartę
        [few] nowe karty
       *[many] nowych kart
    } z modułu **{ $name }**

# en: Leave out { $cards }.
module-leave-out = Usuńcie z gry { $cards }.

# en: Use only { $cards }, and leave out the other copies.
module-keep-only = Zostawcie tylko { $cards }, a pozostałe egzemplarze usuńcie z gry.

# en: Use { $cards } in place of the game's own of that name.
module-replace = Weźcie { $cards } zamiast tak samo nazwanych z gry podstawowej.

# en: Add { $cards } to the vehicle cards.
module-add-vehicle = Do kart pojazdu dodajcie { $cards }.

# en: Add { $cards } to the health cards.
module-add-health = Do kart życia dodajcie { $cards }.

# en: Add { $cards } to the action cards, if you use those.
module-add-action = Jeśli gracie z kartami akcji, dodajcie do nich { $cards }.

# en: Add { $cards } to the GPS cards, if you use those.
module-add-gps = Jeśli gracie z kartami GPS, dodajcie do nich { $cards }.

# en: Add { $cards } to the time cards, if you use those.
module-add-time = Jeśli gracie z kartami czasu, dodajcie do nich { $cards }.

# en: Add { $cards } to the tiles that the map is drawn from.
module-add-tiles = Do kafelków, z których losuje się mapę, dodajcie { $cards }.

# en: Add { $cards } to the { $deck } cards.
module-add = Do kart { NOUN($deck, case: "gen") } dodajcie { $cards }.

# en: Lay { $cards } on the map, in place of plain tiles.
module-lay = Zamiast zwykłych kafelków połóżcie na mapie { $cards }.

# note: $names is a list of tiles' names.
# en: Lay only the starting tile, and around it **8 { $names } tiles**. Leave room for the map to grow.
module-coast = Wyłóżcie tylko kafelek startowy, a wokół niego **8 kafelków** ({ $names }). Zostawcie miejsce, bo mapa urośnie.

# en: Turn the other tiles face down. Make { $stacks ->
# en:     [one] 1 stack of
# en:    *[other] { $stacks } stacks, each of
# en: } **1 { $collectible } and { $count } random { $count ->
# en:     [one] tile
# en:    *[other] tiles
# en: }**.
module-chart-stacks =
    Pozostałe kafelki zakryjcie i ułóżcie { $stacks } { $stacks ->
        [one] kupkę, a w niej
        [few] kupki, a w każdej
       *[many] kupek, a w każdej
    } **1 { $collectible } i { $count } { $count ->
        [one] losowy kafelek
        [few] losowe kafelki
       *[many] losowych kafelków
    }**.

# en: These must be among them: { $cards }.
module-chart-required = Muszą się wśród nich znaleźć: { $cards }.

# en: If you use other modules, their tiles must be among the random ones.
module-chart-others = Jeśli gracie z innymi modułami, ich kafelki muszą być wśród tych losowych.

# en: Shuffle each stack, and put them all on top of the tiles that are left. This is the **chart pile**.
module-chart-pile = Potasujcie każdą kupkę i połóżcie wszystkie na reszcie kafelków. To **stos odkryć**.

# en: Lay out the **{ $gauge }** track, with its marker on { $value }.
module-gauge = Wyłóżcie wskaźnik **{ NOUN($gauge, case: "gen") }** i ustawcie znacznik na { $value }.

# en: Lay out the **{ $gauge }** track, and place its marker at random.
module-gauge-random = Wyłóżcie wskaźnik **{ NOUN($gauge, case: "gen") }** i ustawcie znacznik losowo.

# en: Shuffle the **{ $deck }** cards into a face-down deck of their own.
module-shuffle = Potasujcie karty **{ NOUN($deck, case: "gen") }** i ułóżcie z nich osobną, zakrytą talię.

# en: Fetch a **six-sided die**.
module-die = Przygotujcie **kość sześcienną**.

# note: $figures is a module-copies, or a name, and $count how many they are.
# en: Put { $figures } as far from the starting tile as can be.
module-start-far = Połóżcie { $figures } jak najdalej od kafelka startowego.

# en: Put { $figures } on the map at random, away from the starting tile.
module-start-random = Połóżcie { $figures } losowo na mapie, z dala od kafelka startowego.

# en: Put { $figures } at random on the map's edge, away from the starting tile.
module-start-edge = Połóżcie { $figures } losowo na brzegu mapy, z dala od kafelka startowego.

# en: Put { $figures } on the starting tile.
module-start-start = Połóżcie { $figures } na kafelku startowym.

# en: { $count ->
# en:     [one] Put { $figures } on a random { $collectible }.
# en:    *[other] Put { $figures } on random { $collectibles }, one to a tile.
# en: }
module-start-collectible =
    Połóżcie { $figures } na { $count ->
        [one] losowym kafelku { NOUN($collectible, case: "gen") }
       *[other] losowych kafelkach { NOUN($collectibles, case: "gen") }, po jednej figurce na każdym
    }.

# en: { $count ->
# en:     [one] Put { $figures } on { NOUN($tile, with: "a") } tile.
# en:    *[other] Put { $figures } on { $tile } tiles, one to a tile.
# en: }
module-start-tile =
    Połóżcie { $figures } na { $count ->
        [one] kafelku „{ $tile }”
       *[other] kafelkach „{ $tile }”, po jednej figurce na każdym
    }.

# en: Put one **{ $figure }** on the { $tile } tile, and keep the others beside the map.
module-start-one = Połóżcie jedną figurkę **{ NOUN($figure, case: "gen") }** na kafelku „{ $tile }”, a pozostałe obok mapy.

# note: $places is a list of module-start-on.
# en: Put { $places }.
module-start-own = Połóżcie { $places }.

# en: { $figures } on the { $tile } tile
module-start-on = { $figures } na kafelku „{ $tile }”

# en: Keep { $figures } beside the map.
module-start-box = Połóżcie { $figures } obok mapy.

# en: the **{ $name }**
module-the-figure = **{ NOUN($name, case: "acc") }**

# en: { $count ->
# en:     [one] Point it at a random exit that leads to a tile.
# en:    *[other] Point each at a random exit that leads to a tile.
# en: }
module-start-exit =
    Skierujcie { $count ->
        [one] tę
       *[other] każdą
    } figurkę do losowego wyjazdu, który prowadzi na kafelek.

# en: { $count ->
# en:     [one] Point it at a random side.
# en:    *[other] Point each at a random side.
# en: }
module-start-heading =
    Skierujcie { $count ->
        [one] tę
       *[other] każdą
    } figurkę w losową stronę.

## What the words of a module's rules mean. The rulebook's rulings have some of them too.

# en: A figure and the { $vehicle } **meet** when either comes onto the other's tile. That alone doesn't stop a move, and it comes before taking { NOUN($collectible, with: "a") } there.
module-meet = Figurka i { $vehicle } **spotykają się**, gdy jedno wejdzie na kafelek drugiego. Samo spotkanie nie przerywa ruchu i następuje przed zaliczeniem { NOUN($collectible, case: "gen") } na tym kafelku.

# en: **Next to** means sharing a side. Distances are counted in steps across sides: never diagonally, nor over the map's edge.
ruling-next-to = **Obok** siebie leżą kafelki o wspólnym boku. Odległość liczy się w krokach przez boki: nigdy po skosie ani przez krawędź mapy.

# en: **Ending the round** stops a move at once, with steps left or not, and no waiting instruction is carried out. Finish the card and any visit, then close the round as usual.
ruling-end-round = **Zakończenie rundy** od razu przerywa ruch, nawet jeśli zostały kroki, a oczekujące polecenia przepadają. Dokończcie kartę i ewentualną wizytę, po czym zamknijcie rundę jak zwykle.

# en: **Jumping to** a tile doesn't set it off. It is a visit only if you are told to jump to { NOUN($collectible, with: "a") }.
ruling-jump = **Skok na** wskazany kafelek go nie uruchamia. Jest wizytą tylko wtedy, gdy macie skoczyć właśnie na { NOUN($collectible, case: "acc") }.

# en: **Who chooses** is settled as a card is turned up, even if a handicap comes or goes during that card.
ruling-chooser = **Kto decyduje**, ustala się przy odkryciu karty, nawet jeśli w jej trakcie utrudnienie dojdzie lub zniknie.

# en: **Names of cards.** A Wildcard is the card that it stands for only while it is carried out. Where a rule looks at the cards in the row, it is just a Wildcard, and a skipped card counts too.
ruling-names = **Nazwy kart.** Joker jest kartą, którą zastępuje, tylko w chwili wykonywania. Gdy zasada sprawdza karty w rzędzie, jest po prostu Jokerem, a pominięta karta też się liczy.

# en: To pick **at random**, number the options, and draw an instruction token unseen. For a tile, draw its row and its column.
module-random = Aby wybrać **losowo**, ponumerujcie możliwości i wyciągnijcie żeton polecenia bez patrzenia. Dla kafelka wylosujcie wiersz i kolumnę.

# note: $names is a list of $count modules. $network is roads, rails or none.
# en: {""}**After a round**, settle these in order: { $network ->
# en:     [roads] damage for leaving the road, GPS
# en:    *[other] GPS
# en: }, time rules, handicaps, { $count ->
# en:     [0] {""}
# en:     [one] the rules of { $names } (from the top),{" "}
# en:    *[other] the rules of { $names } (one module after another, each from the top),{" "}
# en: }then any other cards in force, oldest first.
module-round-end =
    {""}**Po rundzie** rozpatrzcie kolejno: { $network ->
        [roads] uszkodzenie za zjazd z drogi, GPS
       *[other] GPS
    }, zasady czasu, utrudnienia, { $count ->
        [0] {""}
        [one] zasady modułu { $names } (od góry),{" "}
       *[other] zasady modułów { $names } (moduł po module, każdy od góry),{" "}
    }a potem inne obowiązujące karty, od najstarszej.

## The rulebook

# en: Module: { $name }
module-chapter = Moduł: { $name }

# en: More rules of { $name }
module-chapter-own = { $name }: dalsze zasady

# en: Setting up
module-setup = Przygotowanie

# en: Rules
module-rules = Zasady

# en: Cards and tiles
module-pieces = Karty i kafelki

# en: The rest are in the index.
module-more = Resztę znajdziecie w spisie.

# en: Play it with { $names }.
module-needs = Do gry potrzebne są też: { $names }.

# en: It can't be played with { $name }.
module-not-with = Tego modułu nie można łączyć z opcją „{ $name }”.

# en: It can't be played with { $name }: { $reason }.
module-not-with-because = Tego modułu nie można łączyć z opcją „{ $name }”: { $reason }.

# en: Teams share its figures, but follow its rules separately: first team A, then B.
module-teams = Figurki są wspólne, ale zasady modułu każda drużyna rozpatruje osobno: najpierw A, potem B.

# en: It goes well with { $names }.
module-good-with = Warto dołączyć: { $names }.

# note: What a module is played with, or can't be. The others go by the names that commands take.
# en: { $option ->
# en:     [actions] action cards
# en:     [actions-public] public action cards
# en:     [actions-mixed] mixed action cards
# en:     [gps] GPS cards
# en:     [time] time cards
# en:     [teams] teams
# en:     [holes] holes
# en:     [discuss] Discuss cards
# en:     [wildcard] Wildcards
# en:     [speedup] Speedup cards
# en:    *[other] the variant “{ $option }”
# en: }
module-option =
    { $option ->
        [actions] karty akcji
        [actions-public] wspólne karty akcji
        [actions-mixed] wtasowane karty akcji
        [gps] karty GPS
        [time] karty czasu
        [teams] drużyny
        [holes] dziury
        [discuss] karty Narady
        [wildcard] Jokery
        [speedup] karty Tempa
       *[other] { $option }
    }

# en: Modules have their own pieces and chapters. Try them in this order, then mix them
module-offers = Moduły (z własnymi elementami i rozdziałami): poznajcie po kolei, potem łączcie
