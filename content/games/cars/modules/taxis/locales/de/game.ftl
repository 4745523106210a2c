### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Taxis
module-taxis-name = Taxis

# note: What the module brings.
# en: Three passengers to drop off, and each is a trial in their own way.
module-taxis-text = Drei Fahrgäste wollen ans Ziel, und jeder nervt auf seine Art.

# note: A deck.
# en: Passenger
-deck-passenger = Fahrgast
    .gender = m

## Deck: tiles

# note: A name.
# en: Station
-tiles-station = Bahnhof

# note: A name.
# en: Hotel
-tiles-hotel = Hotel

# note: A name.
# en: Cinema
-tiles-cinema = Kino

## Deck: vehicle

# note: A name.
# en: Pick Up
-vehicle-pick-up = Zusteigen

# note: The text of Pick Up.
# en: If **fewer than 3** Passengers are aboard, **turn up another**.
vehicle-pick-up-text = Sind **weniger als 3** Fahrgäste an Bord, **deckt einen weiteren auf**.

## Deck: passenger

# note: A name, for: Aboard: After each round, if the car has not moved this round, take 1 damage. Deliver by stopping on Station. Reward: Repair 2 damage.
# en: Commuter
-passenger-commuter = Pendler

# note: A name, for: Aboard: Your hand limit is 1 less. Deliver by stopping on Station. Reward: Repair 2 damage.
# en: Cellist
-passenger-cellist = Cellistin

# note: A name, for: Aboard: Whoever takes the first turn plays a random card from hand. Deliver by stopping on Station. Reward: Repair 2 damage.
# en: Dog Walker
-passenger-dog-walker = Hundesitter

# note: A name, for: Aboard: Shift Up cards are carried out twice. Deliver by stopping on Station. Reward: Repair 1 damage, then set the gear to any value.
# en: Racing Driver
-passenger-racing-driver = Rennfahrerin

# note: A name, for: Aboard: Cards that move can't go in the first slot. Deliver by stopping on Hotel. Reward: Repair 1 damage, then turn to any heading.
# en: Tourist
-passenger-tourist = Tourist

# note: A name, for: Aboard: Whenever a step is blocked, take 1 damage. Deliver by stopping on Hotel. Reward: Repair 2 damage.
# en: Pastry Chef
-passenger-pastry-chef = Konditorin

# note: A name, for: Aboard: Cards that turn can't go in the first or last slot. Deliver by stopping on Hotel. Reward: Set the gear to any value, then turn to any heading.
# en: Instructor
-passenger-instructor = Fahrlehrer

# note: A name, for: Aboard: Fill the last slot as usual, but skip it. Deliver by stopping on Hotel. Reward: Repair 2 damage.
# en: Night Nurse
-passenger-night-nurse = Nachtschwester

# note: A name, for: Aboard: Floor It cards do nothing. Deliver by stopping on Cinema. Reward: Repair 1 damage.
# en: Grandma
-passenger-grandma = Oma

# note: A name, for: Aboard: The draw pile lies face down. Deliver by stopping on Cinema. Reward: Repair 1 damage, then show all hands, in silence.
# en: Film Star
-passenger-film-star = Filmstar

# note: A name, for: Aboard: On cards that turn, left and right are swapped. Deliver by stopping on Cinema. Reward: Repair 1 damage, then move 1 tile in any direction. Keep your heading.
# en: Magician
-passenger-magician = Zauberer

# note: A name, for: Aboard: Cards that change the gear can't go in an odd slot. Deliver by stopping on Cinema. Reward: Repair 1 damage, then draw 1 card each, past the hand limit.
# en: Little Brother
-passenger-little-brother = Kleiner Bruder
