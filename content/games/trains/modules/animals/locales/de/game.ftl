### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Animals
module-animals-name = Tiere

# note: What the module brings.
# en: Cows stand on the line. Don't hit one, but let them hurry you along.
module-animals-text = Kühe stehen auf den Gleisen. Fahrt keine an, aber lasst euch von ihnen antreiben.

## Deck: rules

# note: A name.
# en: Hurry past
-rules-hurry-past = Schnell vorbei

# note: The text of Hurry past.
# en: After each instruction, if the train is **next to a Cow**, whoever played that card may move the train **1 tile forward**.
rules-hurry-past-text = Nach jedem Befehl: Steht der Zug **neben einer Kuh**, darf, wer die Karte gespielt hat, den Zug **1 Feld vorwärts** bewegen.

## Deck: figures

# note: A name.
# en: Cow
-figures-cow = Kuh
    .gender = f

## Deck: tiles

# note: A name.
# en: Cattle Crossing
-tiles-cattle-crossing = Viehübergang

## Deck: vehicle

# note: A name.
# en: Wildlife
-vehicle-wildlife = Viehtrieb

# note: The text of Wildlife.
# en: Move **one Cow 1 tile**, in any direction.
vehicle-wildlife-text = Bewegt **eine Kuh 1 Feld** in eine beliebige Richtung.

# note: A name.
# en: Whistle
-vehicle-whistle = Pfeife

# note: The text of Whistle.
# en: Each Cow **within 2 steps** of the train moves **1 tile away** from it.
vehicle-whistle-text = Jede Kuh **im Umkreis von 2 Schritten** um den Zug geht **1 Feld von ihm weg**.
