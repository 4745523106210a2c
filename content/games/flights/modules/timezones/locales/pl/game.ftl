### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Timezones
module-timezones-name = Strefy czasowe

# note: What the module brings.
# en: Airports close for the night, and flying west turns the clock back.
module-timezones-text = Lotniska zamyka się na noc, a lot na zachód cofa zegar.

# note: A gauge, as it is written in mid-sentence.
# en: Clock
-gauge-clock =
    { $case ->
        [gen] zegara
        [ins] zegarem
        [loc] zegarze
        [verb] clock
       *[nom] zegar
    }
    .gender = m

## Deck: rules

# note: A name.
# en: Closed airports
-rules-closed-airports = Zamknięte lotniska

# note: The text of Closed airports.
# en: An airport closes when the clock reaches **its height plus 3**. Until the clock is lower again, you fly over it and **can't take it**.
rules-closed-airports-text = Lotnisko zamyka się, gdy zegar dojdzie do **jego wysokości plus 3**. Dopóki zegar nie wskaże mniej, przelatujecie nad nim i **nie możecie go zaliczyć**.

# note: A name.
# en: Changing zones
-rules-changing-zones = Zmiana strefy

# note: The text of Changing zones.
# en: As the plane enters a tile **facing east**, raise the clock by 1. **Facing west**, lower it by 1. Only then see whether an airport there is open.
rules-changing-zones-text = Gdy samolot **zwrócony na wschód** wchodzi na kafelek, przesuńcie zegar o 1 do przodu. Gdy **na zachód** – cofnijcie o 1. Dopiero potem sprawdźcie, czy tamtejsze lotnisko jest otwarte.

# note: A name.
# en: Time flies
-rules-time-flies = Czas leci

# note: The text of Time flies.
# en: After each round, **raise the clock** by 1. If it is at 7 already, a new day begins at 0.
rules-time-flies-text = Po każdej rundzie **przesuńcie zegar** o 1 do przodu. Jeśli wskazuje już 7, zaczyna się nowy dzień, od 0.

# note: A name.
# en: A night's rest
-rules-a-night-s-rest = Nocleg

# note: The text of A night's rest.
# en: When you take an airport, **repair 1** damage if the **clock is 1 or less**. Then, in any case, **set the clock to 0**.
rules-a-night-s-rest-text = Gdy zaliczacie lotnisko, a **zegar wskazuje najwyżej 1**, **naprawcie 1** uszkodzenie. Po każdym lotnisku **ustawcie zegar na 0**.

## Deck: vehicle

# note: A name, for: Lower the clock by 1, then move 1 tile forward.
# en: Chase the Sun
-vehicle-chase-the-sun = Za słońcem
