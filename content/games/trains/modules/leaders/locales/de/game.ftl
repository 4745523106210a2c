### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Leaders
module-leaders-name = Zugpferd

# note: What the module brings.
# en: Couple up the wagons, and lead them to the goods yard.
module-leaders-text = Kuppelt die Waggons an und bringt sie zum Güterhof.

# note: Why not. It follows a colon.
# en: a hole could cut off a wagon for good
module-leaders-not-with-holes = ein Loch könnte einen Waggon für immer abschneiden

## Deck: rules

# note: A name.
# en: Followers
-rules-followers = Im Schlepptau

# note: The text of Followers.
# en: Wagons on the train's tile **go along** with it, step by step. With Fleet, so do goods trains.
rules-followers-text = Waggons auf dem Feld des Zugs **fahren mit**, Schritt für Schritt. Mit „Flotte“ gilt das auch für Güterzüge.

# note: A name.
# en: Goods only
-rules-goods-only = Nur Güter

# note: The text of Goods only.
# en: With a Wagon on the train's tile, you **can't take a station**.
rules-goods-only-text = Mit einem Waggon auf eurem Feld könnt ihr **keinen Bahnhof einsammeln**.

## Deck: figures

# note: A name.
# en: Wagon
-figures-wagon = Waggon
    .gender = m

## The game

# note: A goal.
# en: To win, also bring **every Wagon home**.
goal-to-win-also-bring-every-wagon-home = Zum Sieg müsst ihr auch **jeden Waggon nach Hause** bringen.

## Deck: tiles

# note: A name.
# en: Goods Yard
-tiles-goods-yard = Güterhof

# note: A name.
# en: Siding
-tiles-siding = Abstellgleis

## Deck: vehicle

# note: A name.
# en: Disengage
-vehicle-disengage = Abkuppeln

# note: The text of Disengage.
# en: For the rest of the round, the train has **no followers**. Move **1 tile forward**.
vehicle-disengage-text = Bis zum Rundenende **fährt nichts mit**. Bewegt euch **1 Feld vorwärts**.

# note: A name.
# en: Control Room
-vehicle-control-room = Leitstelle

# note: The text of Control Room.
# en: Set the **switch** as you like. Then turn the train to **any exit**.
vehicle-control-room-text = Stellt die **Weiche**, wie ihr wollt. Dreht dann den Zug zu einer **beliebigen Ausfahrt**.
