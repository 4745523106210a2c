### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Shields
module-shields-name = Osłony

# note: What the module brings.
# en: A shield that stops all damage, and every visit too.
module-shields-text = Osłona, która zatrzymuje wszystkie uszkodzenia, ale też nie daje wylądować.

# note: A gauge, as it is written in mid-sentence.
# en: Shield
-gauge-shield =
    { $case ->
        [gen] osłony
        [acc] osłonę
        [ins] osłoną
        [loc] osłonie
        [verb] points
       *[nom] osłona
    }
    .gender = f

## Deck: rules

# note: A name.
# en: Shield up
-rules-shield-up = Osłona włączona

# note: The text of Shield up.
# en: While the shield is **up** (:shield:), you take **no damage** (unless you chose it), but you **can't take planets**. You fly over them.
rules-shield-up-text = Gdy osłona jest **włączona** (:shield:), **nie otrzymujecie uszkodzeń** (poza dobrowolnymi), ale **nie zaliczacie planet**. Przelatujecie nad nimi.

## Deck: tiles

# note: A name, for: On entering, take 2 damage.
# en: Meteor Swarm
-tiles-meteor-swarm = Rój meteorów

# note: A name, for: On entering, set the shield to shield off outline.
# en: Ion Storm
-tiles-ion-storm = Burza jonowa

## Deck: vehicle

# note: A name.
# en: Shield
-vehicle-shield = Osłona

# note: The text of Shield.
# en: **Raise the shield**, or **lower it** if it is up.
vehicle-shield-text = **Włączcie osłonę**, a jeśli jest włączona – **wyłączcie**.

# note: A name, for: Jump 2 tiles forward. A jump enters only its last tile. It wraps round an edge, for 1 damage.
# en: Hyperjump
-vehicle-hyperjump = Hiperskok
