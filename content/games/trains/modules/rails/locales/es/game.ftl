### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Rails
module-rails-name = Vías

# note: What the module brings.
# en: Track that speeds you up, keeps you safe, or bars your way.
module-rails-text = Vías que os aceleran, os protegen u os cortan el paso.

## Deck: rules

# note: A name.
# en: Safe Track
-rules-safe-track = Vía segura

# note: The text of Safe Track.
# en: While the train is on **Safe Track**, you take **no damage**, unless you chose it.
rules-safe-track-text = Mientras el tren esté en una **Vía segura**, **no sufrís daño**, salvo el voluntario.

## Deck: tiles

# note: A name.
# en: Express Track
-tiles-express-track = Vía rápida
    .gender = f

# note: The text of Express Track.
# en: If the train enters **facing against the arrow**, **end the round**. Otherwise, **slide 1 more tile** the way you were going. As an exception, that tile acts too.
tiles-express-track-text = Si el tren entra **apuntando contra la flecha**, **terminad la ronda**. Si no, **deslizaos 1 loseta más** en el sentido en que ibais. Como excepción, esa loseta también actúa.

# note: A name.
# en: Safe Track
-tiles-safe-track = Vía segura
    .gender = f

# note: A name, for: The train can enter only if the switch is circle. Otherwise, trying costs 1 damage.
# en: Circle Line
-tiles-circle-line = Línea Círculo
    .gender = f

# note: A name, for: The train can enter only if the switch is plus thick. Otherwise, trying costs 1 damage.
# en: Plus Line
-tiles-plus-line = Línea Cruz
    .gender = f
