### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Passengers
module-passengers-name = Pasażerowie

# note: What the module brings.
# en: Three passengers make trouble until you set them down.
module-passengers-text = Troje pasażerów sprawia kłopoty, dopóki ich nie wysadzicie.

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

## Deck: rules

# note: The text of Passengers.
# en: Turn up **3 Passenger cards**. They are aboard.
rules-passengers-rule-1-text = Odkryjcie **3 karty Pasażera**. Te osoby są na pokładzie.

## Deck: passenger

# note: A name, for: Aboard: Repairs do nothing. Cards that move can't go in the first slot. Deliver by taking Airport Mesa. Reward: Repair 2 damage.
# en: Mechanic
-passenger-mechanic = Mechanik

# note: A name, for: Aboard: Play only into the leftmost or rightmost empty slot. Deliver by taking Airport Town. Reward: Show all hands, in silence, then draw 1 card each, past the hand limit.
# en: Professor
-passenger-professor = Profesor

# note: A name, for: Aboard: On cards, every right turn becomes a left turn. Deliver by taking Airport Town. Reward: Turn to any heading.
# en: Diva
-passenger-diva = Diwa

# note: A name, for: Aboard: After each round, if the altitude is 4 or more, lower the altitude by 1. Deliver by taking Airport Lake. Reward: Repair 1 damage.
# en: Nervous Flyer
-passenger-nervous-flyer = Panikarz

# note: A name, for: Aboard: After each round, if the plane has moved 3 or more tiles this round, turn around. Deliver by taking Airport Lake. Reward: Move 1 tile in any direction, at any height, without turning.
# en: Tourist
-passenger-tourist = Turysta

# note: A name, for: Aboard: Whoever takes the first turn must play a card that moves, if able. Deliver by taking Airport Town. Reward: For the rest of the game, your hand limit is 1 more.
# en: Banker
-passenger-banker = Bankier

# note: A name, for: Aboard: Your hand limit is 1 less. Deliver by taking Airport Forest. Reward: Next round, every card goes into the row face up.
# en: Baby
-passenger-baby = Bobas

# note: A name, for: Aboard: After each round, if the altitude is 1, raise the altitude by 1. Deliver by taking Airport Summit. Reward: Set the altitude to any value.
# en: Climber
-passenger-climber = Alpinistka

# note: A name, for: Aboard: Stunt cards are carried out twice. Deliver by taking Airport Mesa. Reward: Next round, take no damage, unless you chose it.
# en: Stunt Pilot
-passenger-stunt-pilot = Kaskader

# note: A name, for: Aboard: On cards that turn, left and right are swapped. Deliver by taking Airport Summit. Reward: Jump to any tile within 2 steps.
# en: Astronomer
-passenger-astronomer = Astronom

# note: A name, for: Aboard: Cards that turn can't go in the first or last slot. Deliver by taking Airport Forest. Reward: Repair 1 damage.
# en: Chef
-passenger-chef = Kucharz

# note: A name, for: Aboard: Fill the last slot as usual, but skip it. Deliver by taking Airport Lake. Reward: Next round, play with your hands face up.
# en: Sleepwalker
-passenger-sleepwalker = Lunatyk
