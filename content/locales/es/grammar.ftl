### What every sentence is built with. Bold is **two stars**, and :name: is an icon.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## Sentences and lists

# note: The clause already has its capital letter.
# en: { $clause }.
# Glossary. The Spanish of Spain: the group is "vosotros", and one player is "tú".
#   tile: loseta · GPS square: casilla · tile deck: reserva · chart pile: pila de exploración
#   row: fila · slot: hueco · hole: agujero · draw pile: mazo de robo · waiting: pendiente
#   fill: llenar · carry out: ejecutar · turn up: revelar · face up, down: bocarriba, bocabajo
#   health: vida · 2 damage: 2 de daño · chosen damage: daño voluntario · handicap: desventaja
#   collectible: destino · take one: conseguir · a figure's home: meta · goal: objetivo
#   heading: rumbo · turn: girar · rotate: rotar · step: paso · next to: adyacente, junto a
#   wrap: cruzar un borde · road: carretera · track: vía · junction: cruce · switch: aguja
#   gauge: indicador · marker: marcador · token: ficha · pawn: peón · start player: jugador inicial
#   bonus, reward: premio · penalty: castigo · ruling: aclaración · index: catálogo
# A .gender is m, f, mp or fp. The $case "a" or "de" puts that preposition before a place or an
# article, which gives "al" and "del". way-ahead is a key: es-way prints it, and "move" makes it "avanzad".
sentence = { $clause }.

# en: ({ $clause })
brackets = ({ $clause })

# note: $others is all of a list so far.
# en: { $others }, { $last }
list-comma = { $others }, { $last }

# en: { $others }; { $last }
list-semicolon = { $others }; { $last }

# en: { $others } and { $last }
list-and = { $others } { NOUN($last, with: "and") }

# en: { $others } or { $last }
list-or = { $others } { NOUN($last, with: "or") }

## Articles. NOUN($name, with: "the") sets a noun in noun-the, which is given its
## $gender, $case, $number and $initial letter.

# en: the { $noun }
noun-the =
    { $gender ->
        [f] { es-preposition } la
        [fp] { es-preposition } las
        [mp] { es-preposition } los
       *[m] { $case ->
            [a] al
            [de] del
           *[none] el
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
noun-a =
    { es-preposition } { $gender ->
        [f] una
        [fp] unas
        [mp] unos
       *[m] un
    } { $noun }

## Amounts. Each stands before a noun that agrees with $count.

# en: { $count } or more
amount-at-least = al menos { $count }

# en: at most { $count }
amount-at-most = como máximo { $count }

# en: exactly { $count }
amount-exactly = exactamente { $count }

# en: { $low } to { $count }
amount-between = entre { $low } y { $count }

## Headings on the map

# en: north
north = norte

# en: north-east
north-east = noreste

# en: east
east = este

# en: south-east
south-east = sureste

# en: south
south = sur

# en: south-west
south-west = suroeste

# en: west
west = oeste

# en: north-west
north-west = noroeste

## Your own entries, and those that are not needed now

noun-no =
    { $gender ->
        [f] ninguna
       *[m] ningún
    } { $noun }

noun-the-plural =
    { $gender ->
        [f] las
       *[m] los
    }

noun-ending =
    { $gender ->
        [f] a
        [fp] as
        [mp] os
       *[m] o
    }

noun-and =
    { $initial ->
        [i] e
       *[other] y
    } { $noun }

noun-or =
    { $initial ->
        [o] u
       *[other] o
    } { $noun }

es-preposition =
    { $case ->
        [a] a
        [de] de
       *[none] {""}
    }

es-way =
    { $way ->
        [adelante] hacia delante
       *[other] { $way }
    }

es-at-value =
    { $value ->
        [norte] al norte
        [este] al este
        [sur] al sur
        [oeste] al oeste
       *[other] en { $value }
    }
