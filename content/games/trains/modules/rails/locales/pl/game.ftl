### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Rails
module-rails-name = Tory

# note: What the module brings.
# en: Track that speeds you up, keeps you safe, or bars your way.
module-rails-text = Tory, które rozpędzają, chronią albo zagradzają drogę.

## Deck: rules

# note: A name.
# en: Safe Track
-rules-safe-track = Bezpieczny tor

# note: The text of Safe Track.
# en: While the train is on **Safe Track**, you take **no damage**, unless you chose it.
rules-safe-track-text = Gdy pociąg jest na **Bezpiecznym torze**, **nie otrzymujecie uszkodzeń** (poza dobrowolnymi).

## Deck: tiles

# note: A name.
# en: Express Track
-tiles-express-track = Szybki tor

# note: The text of Express Track.
# en: If the train enters **facing against the arrow**, **end the round**. Otherwise, **slide 1 more tile** the way you were going. As an exception, that tile acts too.
tiles-express-track-text = Jeśli pociąg wjeżdża **zwrócony przeciw strzałce**, **zakończcie rundę**. W przeciwnym razie **jedźcie o 1 pole dalej** w tę samą stronę. Wyjątkowo tamten kafelek też działa.

# note: A name.
# en: Safe Track
-tiles-safe-track = Bezpieczny tor

# note: A name, for: The train can enter only if the switch is circle. Otherwise, trying costs 1 damage.
# en: Circle Line
-tiles-circle-line = Linia Kółko

# note: A name, for: The train can enter only if the switch is plus thick. Otherwise, trying costs 1 damage.
# en: Plus Line
-tiles-plus-line = Linia Plus
