### What every sentence is built with. Bold is **two stars**, and :name: is an icon.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Sentences and lists

# note: The clause already has its capital letter.
# en: { $clause }.
# Glossary. The group is "ihr", and one player "du". A card's vehicle is "ihr" too: "bewegt euch".
#   map: Spielplan. tile: Feld as a place, Plättchen as a piece. tile deck: Vorrat.
#   chart pile: Entdeckungsstapel. pawn: Spielstein. figure: Figur. gauge: Anzeige.
#   row: Reihe. slot: Platz. instruction: Befehl. carry out: ausführen. draw pile: Nachziehstapel.
#   take the first turn: zuerst legen, as Zug is the train. move: Bewegung. turn: Drehung.
#   heading: Ausrichtung. enter: betreten. exit: Ausfahrt. junction: Verzweigung. switch: Weiche.
#   wrap: den Rand überqueren. collectible: Ziel. visit: besuchen. take: einsammeln.
#   health: Leben. damage: Schaden, which one nimmt. chosen damage: freiwilliger Schaden.
#   wrecked: Totalschaden. deliver: abliefern. Discuss: Absprache. Wildcard: Joker. Speedup: Tempo.
# Names of cards and tiles never inflect, and stand in „quotes“ or in bold. Figures and gauges do.
sentence = { $clause }.

# en: ({ $clause })
brackets = ({ $clause })

# note: $others is all of a list so far.
# en: { $others }, { $last }
list-comma = { $others }, { $last }

# en: { $others }; { $last }
list-semicolon = { $others }; { $last }

# en: { $others } and { $last }
list-and = { $others } und { $last }

# en: { $others } or { $last }
list-or = { $others } oder { $last }

## Articles. NOUN($name, with: "the") sets a noun in noun-the, which is given its
## $gender, $case, $number and $initial letter.

# en: the { $noun }
noun-the =
    { $gender ->
        [m] { $case ->
            [acc] den
            [dat] dem
           *[nom] der
        }
        [f] { $case ->
            [dat] der
           *[nom] die
        }
       *[n] { $case ->
            [dat] dem
           *[nom] das
        }
    } { $noun }

# en: { $initial ->
# en:     [a] an { $noun }
# en:     [e] an { $noun }
# en:     [i] an { $noun }
# en:     [o] an { $noun }
# en:     [u] an { $noun }
# en:    *[other] a { $noun }
# en: }
noun-a = ein{ ending-ein } { $noun }

## Amounts. Each stands before a noun that agrees with $count.

# en: { $count } or more
amount-at-least = mindestens { $count }

# en: at most { $count }
amount-at-most = höchstens { $count }

# en: exactly { $count }
amount-exactly = genau { $count }

# en: { $low } to { $count }
amount-between = { $low } bis { $count }

## Headings on the map

# en: north
north = Norden

# en: north-east
north-east = Nordosten

# en: east
east = Osten

# en: south-east
south-east = Südosten

# en: south
south = Süden

# en: south-west
south-west = Südwesten

# en: west
west = Westen

# en: north-west
north-west = Nordwesten
