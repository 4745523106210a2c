### What every sentence is built with. Bold is **two stars**, and :name: is an icon.

## Sentences and lists

# The clause already has its capital letter.
sentence = { $clause }.
brackets = ({ $clause })
# $others is all of a list so far.
list-comma = { $others }, { $last }
list-semicolon = { $others }; { $last }
list-and = { $others } and { $last }
list-or = { $others } or { $last }

## Articles. NOUN($name, with: "the") sets a noun in noun-the, which is given its
## $gender, $case, $number and $initial letter.

noun-the = the { $noun }
noun-a =
    { $initial ->
        [a] an { $noun }
        [e] an { $noun }
        [i] an { $noun }
        [o] an { $noun }
        [u] an { $noun }
       *[other] a { $noun }
    }

## Amounts. Each stands before a noun that agrees with $count.

amount-at-least = { $count } or more
amount-at-most = at most { $count }
amount-exactly = exactly { $count }
amount-between = { $low } to { $count }

## Headings on the map

north = north
north-east = north-east
east = east
south-east = south-east
south = south
south-west = south-west
west = west
north-west = north-west
