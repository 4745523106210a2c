### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Wild Weather
module-weather-name = Kaprysy pogody

# note: What the module brings.
# en: The sky changes the rules, and somebody always has to change the sky.
module-weather-text = Niebo zmienia zasady, a ktoś zawsze musi zmienić niebo.

# note: A deck.
# en: Sky
-deck-sky =
    { $case ->
        [gen] Nieba
        [ins] Niebem
        [loc] Niebie
       *[nom] Niebo
    }
    .gender = n

## Deck: rules

# note: A name.
# en: No holding back
-rules-no-holding-back = Bez zwlekania

## Deck: vehicle

# note: A name.
# en: Front
-vehicle-front = Front

# note: The text of Front.
# en: **Turn up a new Sky card**. It takes the old one's place at once.
vehicle-front-text = **Odkryjcie nową kartę Nieba**. Od razu zastępuje poprzednią.

# note: A name, for: Move 1 tile forward.
# en: Longboat
-vehicle-longboat = Szalupa

## Deck: sky

# note: A name, for: Ignore the first damage of each round, unless you chose it.
# en: Fair
-sky-fair = Słonecznie

# note: A name, for: Whenever you take a harbor, repair 1 damage.
# en: Rainbow
-sky-rainbow = Tęcza

# note: A name, for: Sail cards do nothing.
# en: Dead Calm
-sky-dead-calm = Cisza morska

# note: A name, for: Whoever takes the last turn plays a random card from hand.
# en: Fog
-sky-fog = Mgła

# note: A name, for: Sail cards are carried out twice.
# en: Gale
-sky-gale = Wichura

# note: A name, for: As each round begins, turn the wind 90° clockwise.
# en: Cyclone
-sky-cyclone = Cyklon

# note: A name, for: After each round, if the wind strength is 2 or more, take 1 damage.
# en: Thunderstorm
-sky-thunderstorm = Burza
