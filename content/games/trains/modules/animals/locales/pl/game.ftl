### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Animals
module-animals-name = Zwierzęta

# note: What the module brings.
# en: Cows stand on the line. Don't hit one, but let them hurry you along.
module-animals-text = Na torach stoją krowy. Nie potrąćcie żadnej, ale dajcie się im popędzić.

## Deck: rules

# note: A name.
# en: Hurry past
-rules-hurry-past = Byle szybciej

# note: The text of Hurry past.
# en: After each instruction, if the train is **next to a Cow**, whoever played that card may move the train **1 tile forward**.
rules-hurry-past-text = Jeśli po poleceniu pociąg jest **obok Krowy**, gracz, który zagrał tę kartę, może przesunąć pociąg o **1 pole do przodu**.

## Deck: figures

# note: A name.
# en: Cow
-figures-cow =
    { $case ->
        [gen] Krowy
        [acc] Krowę
        [ins] Krową
        [loc] Krowie
       *[nom] Krowa
    }
    .gender = f

## Deck: tiles

# note: A name.
# en: Cattle Crossing
-tiles-cattle-crossing = Przepęd bydła

## Deck: vehicle

# note: A name.
# en: Wildlife
-vehicle-wildlife = Wypas

# note: The text of Wildlife.
# en: Move **one Cow 1 tile**, in any direction.
vehicle-wildlife-text = Przesuńcie **jedną Krowę o 1 pole** w dowolną stronę.

# note: A name.
# en: Whistle
-vehicle-whistle = Gwizdek

# note: The text of Whistle.
# en: Each Cow **within 2 steps** of the train moves **1 tile away** from it.
vehicle-whistle-text = Każda Krowa **najwyżej 2 kroki** od pociągu **oddala się** od niego o **1 pole**.
