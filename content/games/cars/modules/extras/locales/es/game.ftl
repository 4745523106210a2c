### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Extras
module-extras-name = Extras

# note: What the module brings.
# en: Action and time cards about gears, roads and traffic.
module-extras-text = Cartas de acción y de tiempo sobre marchas, carreteras y tráfico.

## Deck: action

# note: A name, for: Set the gear to any value.
# en: Double Clutch
-action-double-clutch = Doble embrague

# note: A name, for: Turn around, then set the gear to 1.
# en: Handbrake Turn
-action-handbrake-turn = Trompo

# note: A name, for: Set the gear to 0, then end the round. Waiting instructions are not carried out.
# en: Emergency Stop
-action-emergency-stop = Frenazo

# note: A name, for: Play face up. For the rest of the round, take no damage from leaving the road.
# en: Four-Wheel Drive
-action-four-wheel-drive = Todoterreno

# note: A name, for: Jump 2 tiles forward. A jump enters only its last tile.
# en: Ramp
-action-ramp = Rampa

# note: A name, for: Move 1 tile backward.
# en: Back Up
-action-back-up = Marcha atrás

# note: A name, for: You may rotate any unoccupied tile.
# en: Road Crew
-action-road-crew = Obras públicas

# note: A name, for: You may swap any 2 tiles. Neither may be a shop, or have a piece on it.
# en: Town Planner
-action-town-planner = Urbanista

## Deck: time

# note: A name, for: You may discard 1 time card to set the gear to any value.
# en: Driving Lesson
-time-driving-lesson = Autoescuela

# note: A name, for: You may discard 1 time card. If you do, then this round, take no damage from leaving the road.
# en: Farm Track
-time-farm-track = Camino rural

# note: A name, for: You may take 1 damage. If you do, then this round, every card goes into the row face up.
# en: Dashcam
-time-dashcam = Cámara a bordo

# note: A name, for: At the round's end, if the gear is 0, repair 1 damage.
# en: Neat Parking
-time-neat-parking = Bien aparcado

# note: A name, for: At the round's end, if the gear is 2 or more, discard 2 time cards.
# en: School Run
-time-school-run = Zona escolar

# note: A name, for: This round, Cruise cards are carried out twice.
# en: Cruise Control
-time-cruise-control = Velocidad de crucero

# note: A name, for: This round, Roadworks tiles have no effect on the car.
# en: Bank Holiday
-time-bank-holiday = Día festivo

# note: A name, for: Before or after the round, set the gear to 0.
# en: Red Light
-time-red-light = Semáforo en rojo

# note: A name, for: Before or after the round, raise the gear by 1.
# en: Downhill
-time-downhill = Cuesta abajo

# note: A name, for: Before or after the round, you may rotate 1 unoccupied tile next to the car.
# en: Diversion
-time-diversion = Desvío
