### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Extras
module-extras-name = Extras

# note: What the module brings.
# en: Action and time cards about wind, tides and harbors.
module-extras-text = Aktions- und Zeitkarten rund um Wind, Gezeiten und Häfen.

## Deck: action

# note: A name, for: Point the wind in any direction.
# en: Whistle for Wind
-action-whistle-for-wind = Wind herbeipfeifen

# note: A name, for: Set the wind strength to any value.
# en: Trim the Sails
-action-trim-the-sails = Segel trimmen

# note: A name, for: Move with the wind until stopped. Stop unharmed before the edge or an obstacle. Stop on a harbor, or before it if your heading is wrong. Keep your heading.
# en: Full Sail
-action-full-sail = Volle Segel

# note: A name, for: Move 1 tile against the wind. Keep your heading.
# en: Tack
-action-tack = Kreuzen

# note: A name, for: End the round. Waiting instructions are not carried out.
# en: Drop Anchor
-action-drop-anchor = Anker werfen

# note: A name, for: Take 1 harbor within 1 step.
# en: Send a Boat
-action-send-a-boat = Boot aussetzen

# note: A name, for: Play face up. For the rest of the round, take no damage from hitting the map's edge, and take no damage from blocked tiles.
# en: Fenders
-action-fenders = Fender

## Deck: time

# note: A name, for: You may discard 1 time card to point the wind in any direction.
# en: Wait for the Wind
-time-wait-for-the-wind = Auf Wind warten

# note: A name, for: You may discard 1 time card to set the wind strength to any value.
# en: Reef the Sails
-time-reef-the-sails = Segel reffen

# note: A name, for: You may discard 4 time cards to take 1 harbor within 1 step.
# en: Harbor Pilot
-time-harbor-pilot = Lotse

# note: A name, for: You may set the wind strength to 0. If you do, then this round, every card goes into the row face up.
# en: Heave To
-time-heave-to = Beidrehen

# note: A name, for: This round, tiles and figures have no effect on the ship.
# en: Slack Water
-time-slack-water = Stillwasser

# note: A name, for: This round, Wind Shift cards do nothing.
# en: Trade Wind
-time-trade-wind = Passat

# note: A name, for: At the round's end, if you have taken a harbor, repair 1 damage.
# en: Shipyard
-time-shipyard = Werft

# note: A name, for: Before or after the round, point the wind in a random direction.
# en: Compass Spin
-time-compass-spin = Kompass spinnt

# note: A name, for: Before or after the round, lower the wind strength by 1.
# en: Lull
-time-lull = Abflauen

# note: A name, for: Before or after the round, move 1 tile with the wind. Keep your heading.
# en: Spring Tide
-time-spring-tide = Springflut
