### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Taxis
module-taxis-name = Taksówki

# note: What the module brings.
# en: Three passengers to drop off, and each is a trial in their own way.
module-taxis-text = Troje pasażerów do odwiezienia, a każdy na swój sposób nieznośny.

# note: A deck.
# en: Passenger
-deck-passenger =
    { $case ->
        [gen] Pasażera
        [acc] Pasażera
        [ins] Pasażerem
        [loc] Pasażerze
       *[nom] Pasażer
    }
    .gender = ma

## Deck: tiles

# note: A name.
# en: Station
-tiles-station = Dworzec

# note: A name.
# en: Hotel
-tiles-hotel = Hotel

# note: A name.
# en: Cinema
-tiles-cinema = Kino

## Deck: vehicle

# note: A name.
# en: Pick Up
-vehicle-pick-up = Nowy kurs

# note: The text of Pick Up.
# en: If **fewer than 3** Passengers are aboard, **turn up another**.
vehicle-pick-up-text = Jeśli wieziecie **mniej niż 3** Pasażerów, **odkryjcie kolejnego**.

## Deck: passenger

# note: A name, for: Aboard: After each round, if the car has not moved this round, take 1 damage. Deliver by stopping on Station. Reward: Repair 2 damage.
# en: Commuter
-passenger-commuter = Urzędnik

# note: A name, for: Aboard: Your hand limit is 1 less. Deliver by stopping on Station. Reward: Repair 2 damage.
# en: Cellist
-passenger-cellist = Wiolonczelistka

# note: A name, for: Aboard: Whoever takes the first turn plays a random card from hand. Deliver by stopping on Station. Reward: Repair 2 damage.
# en: Dog Walker
-passenger-dog-walker = Pan z psami

# note: A name, for: Aboard: Shift Up cards are carried out twice. Deliver by stopping on Station. Reward: Repair 1 damage, then set the gear to any value.
# en: Racing Driver
-passenger-racing-driver = Rajdowiec

# note: A name, for: Aboard: Cards that move can't go in the first slot. Deliver by stopping on Hotel. Reward: Repair 1 damage, then turn to any heading.
# en: Tourist
-passenger-tourist = Turysta

# note: A name, for: Aboard: Whenever a step is blocked, take 1 damage. Deliver by stopping on Hotel. Reward: Repair 2 damage.
# en: Pastry Chef
-passenger-pastry-chef = Cukiernik

# note: A name, for: Aboard: Cards that turn can't go in the first or last slot. Deliver by stopping on Hotel. Reward: Set the gear to any value, then turn to any heading.
# en: Instructor
-passenger-instructor = Instruktor

# note: A name, for: Aboard: Fill the last slot as usual, but skip it. Deliver by stopping on Hotel. Reward: Repair 2 damage.
# en: Night Nurse
-passenger-night-nurse = Pielęgniarka

# note: A name, for: Aboard: Floor It cards do nothing. Deliver by stopping on Cinema. Reward: Repair 1 damage.
# en: Grandma
-passenger-grandma = Babcia

# note: A name, for: Aboard: The draw pile lies face down. Deliver by stopping on Cinema. Reward: Repair 1 damage, then show all hands, in silence.
# en: Film Star
-passenger-film-star = Gwiazda filmowa

# note: A name, for: Aboard: On cards that turn, left and right are swapped. Deliver by stopping on Cinema. Reward: Repair 1 damage, then move 1 tile in any direction. Keep your heading.
# en: Magician
-passenger-magician = Magik

# note: A name, for: Aboard: Cards that change the gear can't go in an odd slot. Deliver by stopping on Cinema. Reward: Repair 1 damage, then draw 1 card each, past the hand limit.
# en: Little Brother
-passenger-little-brother = Młodszy brat
