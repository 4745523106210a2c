### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Leaders
module-leaders-name = Convoy

# note: What the module brings.
# en: Couple up the wagons, and lead them to the goods yard.
module-leaders-text = Enganchad los vagones y llevadlos al muelle de carga.

# note: Why not. It follows a colon.
# en: a hole could cut off a wagon for good
module-leaders-not-with-holes = un agujero podría aislar un vagón para siempre

## Deck: rules

# note: A name.
# en: Followers
-rules-followers = A remolque

# note: The text of Followers.
# en: Wagons on the train's tile **go along** with it, step by step. With Fleet, so do goods trains.
rules-followers-text = Los Vagones que estén en la loseta del tren **lo acompañan** paso a paso. Con Flota, también los trenes de mercancías.

# note: A name.
# en: Goods only
-rules-goods-only = Solo mercancías

# note: The text of Goods only.
# en: With a Wagon on the train's tile, you **can't take a station**.
rules-goods-only-text = Con un Vagón en la loseta del tren, **no podéis conseguir estaciones**.

## Deck: figures

# note: A name.
# en: Wagon
-figures-wagon = Vagón
    .gender = m

## The game

# note: A goal.
# en: To win, also bring **every Wagon home**.
goal-to-win-also-bring-every-wagon-home = Para ganar, llevad además **todos los Vagones a su meta**.

## Deck: tiles

# note: A name.
# en: Goods Yard
-tiles-goods-yard = Muelle de carga
    .gender = m

# note: A name.
# en: Siding
-tiles-siding = Apartadero
    .gender = m

## Deck: vehicle

# note: A name.
# en: Disengage
-vehicle-disengage = Desenganchar

# note: The text of Disengage.
# en: For the rest of the round, the train has **no followers**. Move **1 tile forward**.
vehicle-disengage-text = Durante el resto de la ronda, **nada acompaña** al tren. **Avanzad 1 loseta**.

# note: A name.
# en: Control Room
-vehicle-control-room = Sala de control

# note: The text of Control Room.
# en: Set the **switch** as you like. Then turn the train to **any exit**.
vehicle-control-room-text = Poned la **aguja** como queráis. Luego girad el tren hacia **cualquier salida**.
