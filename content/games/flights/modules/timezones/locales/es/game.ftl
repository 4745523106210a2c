### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Timezones
module-timezones-name = Husos horarios

# note: What the module brings.
# en: Airports close for the night, and flying west turns the clock back.
module-timezones-text = Los aeropuertos cierran de noche, y volar al oeste atrasa el reloj.

# note: A gauge, as it is written in mid-sentence.
# en: Clock
-gauge-clock = hora
    .gender = f

## Deck: rules

# note: A name.
# en: Closed airports
-rules-closed-airports = Aeropuertos cerrados

# note: The text of Closed airports.
# en: An airport closes when the clock reaches **its height plus 3**. Until the clock is lower again, you fly over it and **can't take it**.
rules-closed-airports-text = Un aeropuerto cierra cuando la hora llega a **su altura más 3**. Hasta que vuelva a ser más temprano, lo sobrevoláis y **no podéis conseguirlo**.

# note: A name.
# en: Changing zones
-rules-changing-zones = Cambio de huso

# note: The text of Changing zones.
# en: As the plane enters a tile **facing east**, raise the clock by 1. **Facing west**, lower it by 1. Only then see whether an airport there is open.
rules-changing-zones-text = Cuando el avión entre en una loseta **rumbo al este**, aumentad la hora en 1. **Rumbo al oeste**, reducidla en 1. Solo entonces mirad si el aeropuerto que haya allí está abierto.

# note: A name.
# en: Time flies
-rules-time-flies = El tiempo vuela

# note: The text of Time flies.
# en: After each round, **raise the clock** by 1. If it is at 7 already, a new day begins at 0.
rules-time-flies-text = Tras cada ronda, **aumentad la hora** en 1. Si ya está en 7, empieza un nuevo día en 0.

# note: A name.
# en: A night's rest
-rules-a-night-s-rest = Una noche de descanso

# note: The text of A night's rest.
# en: When you take an airport, **repair 1** damage if the **clock is 1 or less**. Then, in any case, **set the clock to 0**.
rules-a-night-s-rest-text = Al conseguir un aeropuerto, **reparad 1** de daño si **la hora está en 1 o menos**. Después, en cualquier caso, **poned la hora en 0**.

## Deck: vehicle

# note: A name, for: Lower the clock by 1, then move 1 tile forward.
# en: Chase the Sun
-vehicle-chase-the-sun = Tras el sol
