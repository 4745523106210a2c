### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Birds
module-birds-name = Ptaki

# note: What the module brings.
# en: Geese, an airship and a tornado circle the airports.
module-birds-text = Wokół lotnisk krążą gęsi, sterowiec i tornado.

## Deck: rules

# note: A name.
# en: Riding the slopes
-rules-riding-the-slopes = Wzdłuż zboczy

# note: The text of Riding the slopes.
# en: At the round's end, move each of the three to the tile next to it that **differs most in height** from its own. In a tie, go north, or else east, south or west.
rules-riding-the-slopes-text = Na koniec rundy przesuńcie każdą z trzech figurek na sąsiedni kafelek o **największej różnicy wysokości**. Przy remisie kolejność to: północ, wschód, południe, zachód.

## Deck: figures

# note: A name.
# en: Flock
-figures-flock =
    { $case ->
        [gen] Stada
        [ins] Stadem
        [loc] Stadzie
       *[nom] Stado
    }
    .gender = n

# note: The text of Flock.
# en: When it meets the plane, take **1 damage** and **end the round**.
figures-flock-text = Gdy spotka samolot, otrzymujecie **1 uszkodzenie** i **runda się kończy**.

# note: A name.
# en: Airship
-figures-airship =
    { $case ->
        [gen] Sterowca
        [ins] Sterowcem
        [loc] Sterowcu
       *[nom] Sterowiec
    }
    .gender = m

# note: The text of Airship.
# en: When it meets the plane at **altitude 3 or more**, **end the round**.
figures-airship-text = Gdy spotka samolot na **pułapie 3 lub wyższym**, **runda się kończy**.

# note: A name.
# en: Tornado
-figures-tornado =
    { $case ->
        [gen] Tornada
        [ins] Tornadem
        [loc] Tornadzie
       *[nom] Tornado
    }
    .gender = n

# note: The text of Tornado.
# en: When it meets the plane at **altitude 2 or less**, take **1 damage**.
figures-tornado-text = Gdy spotka samolot na **pułapie 2 lub niższym**, otrzymujecie **1 uszkodzenie**.

## Deck: vehicle

# note: A name.
# en: Horn
-vehicle-horn = Klakson

# note: The text of Horn.
# en: For the rest of the round, the **Flock** and the **Airship** have **no effect**. You may move **1 tile forward**.
vehicle-horn-text = Do końca rundy **Stado** i **Sterowiec nie działają**. Możecie przesunąć samolot o **1 pole do przodu**.
