### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Shields
module-shields-name = Schilde

# note: What the module brings.
# en: A shield that stops all damage, and every visit too.
module-shields-text = Ein Schild, der jeden Schaden abhält, aber auch jeden Besuch.

# note: A gauge, as it is written in mid-sentence.
# en: Shield
-gauge-shield = Schild
    .gender = m

## Deck: rules

# note: A name.
# en: Shield up
-rules-shield-up = Schild an

# note: The text of Shield up.
# en: While the shield is **up** (:shield:), you take **no damage** (unless you chose it), but you **can't take planets**. You fly over them.
rules-shield-up-text = Solange der Schild **an** ist (:shield:), nehmt ihr **keinen Schaden** (außer freiwilligen), könnt aber **keine Planeten einsammeln**. Ihr überfliegt sie.

## Deck: tiles

# note: A name, for: On entering, take 2 damage.
# en: Meteor Swarm
-tiles-meteor-swarm = Meteorschwarm

# note: A name, for: On entering, set the shield to shield off outline.
# en: Ion Storm
-tiles-ion-storm = Ionensturm

## Deck: vehicle

# note: A name.
# en: Shield
-vehicle-shield = Schild

# note: The text of Shield.
# en: **Raise the shield**, or **lower it** if it is up.
vehicle-shield-text = **Schaltet den Schild an**, oder **aus**, wenn er an ist.

# note: A name, for: Jump 2 tiles forward. A jump enters only its last tile. It wraps round an edge, for 1 damage.
# en: Hyperjump
-vehicle-hyperjump = Hypersprung
