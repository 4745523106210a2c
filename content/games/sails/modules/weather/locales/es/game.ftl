### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Wild Weather
module-weather-name = Tiempo revuelto

# note: What the module brings.
# en: The sky changes the rules, and somebody always has to change the sky.
module-weather-text = El cielo cambia las reglas, y siempre hay alguien que tiene que cambiar el cielo.

# note: A deck.
# en: Sky
-deck-sky = Cielo

## Deck: rules

# note: A name.
# en: No holding back
-rules-no-holding-back = Sin guardarse nada

## Deck: vehicle

# note: A name.
# en: Front
-vehicle-front = Frente

# note: The text of Front.
# en: **Turn up a new Sky card**. It takes the old one's place at once.
vehicle-front-text = **Revelad una nueva carta de Cielo**. Sustituye a la anterior en el acto.

# note: A name, for: Move 1 tile forward.
# en: Longboat
-vehicle-longboat = Chalupa

## Deck: sky

# note: A name, for: Ignore the first damage of each round, unless you chose it.
# en: Fair
-sky-fair = Despejado

# note: A name, for: Whenever you take a harbor, repair 1 damage.
# en: Rainbow
-sky-rainbow = Arcoíris

# note: A name, for: Sail cards do nothing.
# en: Dead Calm
-sky-dead-calm = Calma chicha

# note: A name, for: Whoever takes the last turn plays a random card from hand.
# en: Fog
-sky-fog = Niebla

# note: A name, for: Sail cards are carried out twice.
# en: Gale
-sky-gale = Vendaval

# note: A name, for: As each round begins, turn the wind 90° clockwise.
# en: Cyclone
-sky-cyclone = Ciclón

# note: A name, for: After each round, if the wind strength is 2 or more, take 1 damage.
# en: Thunderstorm
-sky-thunderstorm = Tormenta
