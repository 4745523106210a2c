### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Leaders
module-leaders-name = Wagony

# note: What the module brings.
# en: Couple up the wagons, and lead them to the goods yard.
module-leaders-text = Doczepcie wagony i doprowadźcie je do rampy towarowej.

# note: Why not. It follows a colon.
# en: a hole could cut off a wagon for good
module-leaders-not-with-holes = dziura mogłaby na zawsze odciąć któryś wagon

## Deck: rules

# note: A name.
# en: Followers
-rules-followers = Doczepianie

# note: The text of Followers.
# en: Wagons on the train's tile **go along** with it, step by step. With Fleet, so do goods trains.
rules-followers-text = Wagony z kafelka pociągu **jadą razem** z nim, krok po kroku. Z modułem Tabor – składy też.

# note: A name.
# en: Goods only
-rules-goods-only = Tylko towary

# note: The text of Goods only.
# en: With a Wagon on the train's tile, you **can't take a station**.
rules-goods-only-text = Gdy na kafelku pociągu jest Wagon, **nie można zaliczyć stacji**.

## Deck: figures

# note: A name.
# en: Wagon
-figures-wagon =
    { $case ->
        [gen] Wagonu
        [ins] Wagonem
        [loc] Wagonie
       *[nom] Wagon
    }
    .gender = m

## The game

# note: A goal.
# en: To win, also bring **every Wagon home**.
goal-to-win-also-bring-every-wagon-home = Aby wygrać, doprowadźcie też **każdy Wagon do bazy**.

## Deck: tiles

# note: A name.
# en: Goods Yard
-tiles-goods-yard = Rampa towarowa

# note: A name.
# en: Siding
-tiles-siding = Bocznica

## Deck: vehicle

# note: A name.
# en: Disengage
-vehicle-disengage = Odczepienie

# note: The text of Disengage.
# en: For the rest of the round, the train has **no followers**. Move **1 tile forward**.
vehicle-disengage-text = Do końca rundy pociąg **niczego nie ciągnie**. Przesuńcie go o **1 pole do przodu**.

# note: A name.
# en: Control Room
-vehicle-control-room = Dyspozytornia

# note: The text of Control Room.
# en: Set the **switch** as you like. Then turn the train to **any exit**.
vehicle-control-room-text = Ustawcie **zwrotnicę** dowolnie. Potem skierujcie pociąg do **dowolnego wyjazdu**.
