### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: The game's name.
# en: Trains
game-name = Züge

# note: The game's tagline.
# en: One engine, one lever for every junction, and nobody quite sure who threw it last.
game-tagline = Eine Lok, ein Hebel für alle Weichen, und keiner weiß so recht, wer ihn zuletzt umgelegt hat.

# note: A gauge, as it is written in mid-sentence.
# en: Switch
-gauge-switch = Weiche
    .gender = f

## Deck: tiles

# note: A name, for: The train starts here.
# en: Depot
-tiles-depot = Lokschuppen

# note: A name, for: End an instruction here to take this station.
# en: Station Meadow
-tiles-station-meadow = Bahnhof Wiese

# note: A name, for: End an instruction here to take this station.
# en: Station Market
-tiles-station-market = Bahnhof Markt

# note: A name, for: End an instruction here to take this station.
# en: Station Mine
-tiles-station-mine = Bahnhof Zeche

# note: A name, for: End an instruction here to take this station.
# en: Station Mill
-tiles-station-mill = Bahnhof Mühle

# note: A name, for: End an instruction here to take this station.
# en: Station Lake
-tiles-station-lake = Bahnhof See

# note: A name.
# en: Crossing
-tiles-crossing = Kreuzung

# note: A name.
# en: Points Left
-tiles-points-left = Abzweig links

# note: A name.
# en: Points Right
-tiles-points-right = Abzweig rechts

# note: A name.
# en: Curve
-tiles-curve = Kurve

# note: A name.
# en: Straight
-tiles-straight = Gerade

# note: A name, for: On entering, take 1 damage.
# en: Rockfall
-tiles-rockfall = Steinschlag

# note: A name, for: On entering, flip the switch.
# en: Signal Box
-tiles-signal-box = Stellwerk

# note: A name, for: On entering, turn to any exit.
# en: Turntable
-tiles-turntable = Drehscheibe

## Deck: vehicle

# note: A name, for: Move 1 tile forward.
# en: Steam
-vehicle-steam = Dampf

# note: A name, for: Move 2 tiles forward.
# en: Full Steam
-vehicle-full-steam = Volldampf

# note: A name, for: Move 3 tiles forward.
# en: Express
-vehicle-express = Express

# note: A name, for: Turn around.
# en: Reverse
-vehicle-reverse = Umkehren

# note: A name, for: Flip the switch.
# en: Throw the Switch
-vehicle-throw-switch = Weiche stellen

# note: A name, for: You may rotate 1 unoccupied tile next to the train.
# en: Track Crew
-vehicle-track-crew = Gleistrupp

## Deck: health

# note: A name, for: After each round, flip the switch.
# en: Loose Lever
-health-loose-lever = Loser Hebel

# note: A name, for: Cards that change the switch can't go in an even slot.
# en: Frozen Points
-health-frozen-points = Vereiste Weiche

# note: A name, for: Whenever you take a station, flip the switch.
# en: All Change
-health-all-change = Alle umsteigen

# note: A name, for: Whoever takes the last turn must play a card that moves, if able.
# en: Stoked Boiler
-health-stoked-boiler = Druck im Kessel

# note: A name, for: After each round, if the train is where it began the round, take 1 damage.
# en: Strict Timetable
-health-strict-timetable = Strenger Fahrplan

## Terms

# note: What the vehicle is called, in mid-sentence.
# en: train
-term-train = Zug
    .gender = m

# note: What the collectible is called, in mid-sentence.
# en: station
-term-station = Bahnhof
    .gender = m

# note: What the collectibles are called, in mid-sentence.
# en: stations
-term-stations = Bahnhöfe
