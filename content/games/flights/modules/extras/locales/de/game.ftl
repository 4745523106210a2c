### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Extras
module-extras-name = Extras

# note: What the module brings.
# en: Action and time cards that only a plane could use.
module-extras-text = Aktions- und Zeitkarten, mit denen nur ein Flugzeug etwas anfangen kann.

## Deck: action

# note: A name, for: Take 1 airport within 1 step.
# en: Autoland
-action-autoland = Landeautomatik

# note: A name, for: Set the altitude to any value.
# en: Cleared to Climb
-action-cleared-to-climb = Höhe freigegeben

# note: A name, for: Jump 2 tiles forward, at any height. A jump enters only its last tile. It wraps round an edge, for 1 damage.
# en: Hedgehop
-action-hedgehop = Hüpfer

# note: A name, for: Play face up. For the rest of the round, take no damage from wrapping round an edge.
# en: Round the World
-action-round-the-world = Rund um die Welt

# note: A name, for: Play face up. For the rest of the round, tiles and figures have no effect on the plane.
# en: Clear Skies
-action-clear-skies = Klarer Himmel

# note: A name, for: Lower the altitude by 1, then move 1 tile forward.
# en: Dive
-action-dive = Sturzflug

## Deck: time

# note: A name, for: Before or after the round, lower the altitude by 1.
# en: Air Pocket
-time-air-pocket = Luftloch

# note: A name, for: Before or after the round, raise the altitude by 1.
# en: Updraft
-time-updraft = Aufwind

# note: A name, for: You may lower the altitude by 2. If you do, then this round, every card goes into the row face up.
# en: Tower Talk
-time-tower-talk = Funk vom Tower

# note: A name, for: You may discard 1 time card to set the altitude to any value.
# en: Test Flight
-time-test-flight = Testflug

# note: A name, for: At the round's end, if the altitude is 5, repair 1 damage.
# en: Above the Clouds
-time-above-the-clouds = Über den Wolken

# note: A name, for: This round, Fly cards are carried out twice.
# en: Jet Stream
-time-jet-stream = Jetstream

# note: A name.
# en: Fog
-time-fog = Nebel

# note: The text of Fog.
# en: This round, **no airport** can be taken. Flying **too low** still stops you, but does **no damage**.
time-fog-text = Diese Runde könnt ihr **keinen Flughafen** einsammeln. **Zu tief** zu fliegen stoppt euch, kostet aber **keinen Schaden**.

# note: A name, for: At the round's end, if the altitude is 1, discard 1 time card.
# en: Noise Curfew
-time-noise-curfew = Lärmschutz
