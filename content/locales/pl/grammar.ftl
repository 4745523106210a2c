### What every sentence is built with. Bold is **two stars**, and :name: is an icon.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Sentences and lists

# note: The clause already has its capital letter.
# en: { $clause }.
# Glossary. The group is addressed in the plural (przesuńcie), and one player in the singular.
#   vehicle: pojazd              collectible: cel             take one: zaliczyć
#   visit: odwiedzić, wizyta     enter: wejść na              heading: kierunek, zwrócony na
#   tile: kafelek                tile as a distance: pole     step: krok
#   row: rząd                    slot: miejsce                instruction: polecenie
#   round: runda                 turn: tura                   turn (of a piece): obrót
#   damage: uszkodzenie          health: życie                handicap: utrudnienie
#   draw pile: stos dobierania   tile deck: stos zapasowy     chart pile: stos odkryć
#   face up: odkryta             face down: zakryta           waiting: oczekujące
#   start player: pierwszy gracz team: drużyna                pawn: pionek
#   gauge: wskaźnik              marker: znacznik             token: żeton
#   figure: figurka              junction: rozjazd            exit: wyjazd
#   expansion: dodatek           bonus: premia                penalty: kara
# Cases are nom, gen, acc, ins and loc. Genders are m, f, n, and ma for a masculine that is alive.
# Terms, gauges, figures and decks inflect. Cards and tiles don't: they follow karta or kafelek.
# A gauge that points at a sign or a way, and shows no amount, has the form [verb] points.
# One that is put forward and back, and not raised or lowered, has [verb] clock.
sentence = { $clause }.

# en: ({ $clause })
brackets = ({ $clause })

# note: $others is all of a list so far.
# en: { $others }, { $last }
list-comma = { $others }, { $last }

# en: { $others }; { $last }
list-semicolon = { $others }; { $last }

# en: { $others } and { $last }
list-and = { $others } i { $last }

# en: { $others } or { $last }
list-or = { $others } lub { $last }

## Articles. NOUN($name, with: "the") sets a noun in noun-the, which is given its
## $gender, $case, $number and $initial letter.

# en: the { $noun }
noun-the = { $noun }

# en: { $initial ->
# en:     [a] an { $noun }
# en:     [e] an { $noun }
# en:     [i] an { $noun }
# en:     [o] an { $noun }
# en:     [u] an { $noun }
# en:    *[other] a { $noun }
# en: }
noun-a = { $noun }

## Amounts. Each stands before a noun that agrees with $count.

# en: { $count } or more
amount-at-least = co najmniej { $count }

# en: at most { $count }
amount-at-most = najwyżej { $count }

# en: exactly { $count }
amount-exactly = dokładnie { $count }

# en: { $low } to { $count }
amount-between = { $low }–{ $count }

## Headings on the map

# en: north
north = północ

# en: north-east
north-east = północny wschód

# en: east
east = wschód

# en: south-east
south-east = południowy wschód

# en: south
south = południe

# en: south-west
south-west = południowy zachód

# en: west
west = zachód

# en: north-west
north-west = północny zachód

## Your own entries, and those that are not needed now

# An adjective's ending, for the $gender and the $case of the message that names it.
ending =
    { $gender ->
        [f]
            { $case ->
                [gen] ej
                [acc] ą
                [ins] ą
                [loc] ej
               *[nom] a
            }
        [n]
            { $case ->
                [gen] ego
                [ins] ym
                [loc] ym
               *[nom] e
            }
        [ma]
            { $case ->
                [acc] ego
               *[other] { ending-m }
            }
       *[m] { ending-m }
    }

ending-m =
    { $case ->
        [gen] ego
        [ins] ym
        [loc] ym
       *[nom] y
    }

noun-any = dowoln{ ending } { $noun }

noun-nearest = najbliższ{ ending } { $noun }

noun-each = każd{ ending } { $noun }

# Only in the genitive.
noun-no = żadn{ ending } { $noun }

word-tile =
    { $case ->
        [gen] kafelka
        [ins] kafelkiem
        [loc] kafelku
       *[nom] kafelek
    }

word-card =
    { $number ->
        [one]
            { $case ->
                [gen] karty
                [acc] kartę
               *[nom] karta
            }
       *[other]
            { $case ->
                [gen] kart
               *[nom] karty
            }
    }

# The ending of a verb in the past, when the vehicle is its subject.
vehicle-did =
    { GENDER($vehicle) ->
        [f] a
        [n] o
       *[m] { "" }
    }

vehicle-entered =
    { GENDER($vehicle) ->
        [f] weszła
        [n] weszło
       *[m] wszedł
    }

vehicle-turned =
    { GENDER($vehicle) ->
        [f] zwrócona
        [n] zwrócone
       *[m] zwrócony
    }

mover-turned =
    { GENDER($mover) ->
        [f] zwrócona
        [n] zwrócone
       *[m] zwrócony
    }

gauge-verb =
    { NOUN($gauge, case: "verb") ->
        [points] wskazuje
        [clock] wskazuje
       *[other] wynosi
    }

# After an opening that names a moment. Only a command can follow it without a colon.
and-do =
    { $mood ->
        [command] { " " }{ $do }
       *[other] : { $do }
    }
