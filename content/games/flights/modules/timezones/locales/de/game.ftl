### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Timezones
module-timezones-name = Zeitzonen

# note: What the module brings.
# en: Airports close for the night, and flying west turns the clock back.
module-timezones-text = Flughäfen schließen über Nacht, und wer nach Westen fliegt, dreht die Uhr zurück.

# note: A gauge, as it is written in mid-sentence.
# en: Clock
-gauge-clock = Uhrzeit
    .gender = f

## Deck: rules

# note: A name.
# en: Closed airports
-rules-closed-airports = Geschlossene Flughäfen

# note: The text of Closed airports.
# en: An airport closes when the clock reaches **its height plus 3**. Until the clock is lower again, you fly over it and **can't take it**.
rules-closed-airports-text = Ein Flughafen schließt, wenn die Uhrzeit **seine Höhe plus 3** erreicht. Bis es wieder früher ist, überfliegt ihr ihn und **könnt ihn nicht einsammeln**.

# note: A name.
# en: Changing zones
-rules-changing-zones = Zonenwechsel

# note: The text of Changing zones.
# en: As the plane enters a tile **facing east**, raise the clock by 1. **Facing west**, lower it by 1. Only then see whether an airport there is open.
rules-changing-zones-text = Zeigt ihr beim Betreten eines Felds **nach Osten**, erhöht die Uhrzeit um 1. Zeigt ihr **nach Westen**, senkt sie um 1. Prüft erst dann, ob ein Flughafen dort geöffnet ist.

# note: A name.
# en: Time flies
-rules-time-flies = Wie im Flug

# note: The text of Time flies.
# en: After each round, **raise the clock** by 1. If it is at 7 already, a new day begins at 0.
rules-time-flies-text = Nach jeder Runde: **Erhöht die Uhrzeit** um 1. Ist sie schon 7, beginnt ein neuer Tag bei 0.

# note: A name.
# en: A night's rest
-rules-a-night-s-rest = Nachtruhe

# note: The text of A night's rest.
# en: When you take an airport, **repair 1** damage if the **clock is 1 or less**. Then, in any case, **set the clock to 0**.
rules-a-night-s-rest-text = Sammelt ihr einen Flughafen ein, **repariert 1** Schaden, falls die **Uhrzeit höchstens 1** ist. **Stellt sie** danach in jedem Fall **auf 0**.

## Deck: vehicle

# note: A name, for: Lower the clock by 1, then move 1 tile forward.
# en: Chase the Sun
-vehicle-chase-the-sun = Der Sonne nach
