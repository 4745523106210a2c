### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Wild Weather
module-weather-name = Wildes Wetter

# note: What the module brings.
# en: The sky changes the rules, and somebody always has to change the sky.
module-weather-text = Der Himmel ändert die Regeln, und irgendwer muss immer den Himmel ändern.

# note: A deck.
# en: Sky
-deck-sky = Himmel
    .gender = m

## Deck: rules

# note: A name.
# en: No holding back
-rules-no-holding-back = Kein Zurückhalten

## Deck: vehicle

# note: A name.
# en: Front
-vehicle-front = Wetterfront

# note: The text of Front.
# en: **Turn up a new Sky card**. It takes the old one's place at once.
vehicle-front-text = **Deckt eine neue Himmel-Karte auf**. Sie ersetzt sofort die alte.

# note: A name, for: Move 1 tile forward.
# en: Longboat
-vehicle-longboat = Beiboot

## Deck: sky

# note: A name, for: Ignore the first damage of each round, unless you chose it.
# en: Fair
-sky-fair = Heiter

# note: A name, for: Whenever you take a harbor, repair 1 damage.
# en: Rainbow
-sky-rainbow = Regenbogen

# note: A name, for: Sail cards do nothing.
# en: Dead Calm
-sky-dead-calm = Flaute

# note: A name, for: Whoever takes the last turn plays a random card from hand.
# en: Fog
-sky-fog = Nebel

# note: A name, for: Sail cards are carried out twice.
# en: Gale
-sky-gale = Sturm

# note: A name, for: As each round begins, turn the wind 90° clockwise.
# en: Cyclone
-sky-cyclone = Wirbelsturm

# note: A name, for: After each round, if the wind strength is 2 or more, take 1 damage.
# en: Thunderstorm
-sky-thunderstorm = Gewitter
