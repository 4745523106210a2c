### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Racing
module-racing-name = Carreras

# note: What the module brings.
# en: Faster flying, sharper turns and a dangerous course.
module-racing-text = Más velocidad, giros más cerrados y un circuito peligroso.

## Deck: tiles

# note: A name, for: On entering, take 1 damage, then set the altitude to any value.
# en: Volcano
-tiles-volcano = Volcán
    .gender = m

# note: A name, for: On entering, if the altitude is 1, you lose; otherwise, turn around.
# en: Skyscraper
-tiles-skyscraper = Rascacielos
    .gender = m

# note: A name.
# en: Fireworks
-tiles-fireworks = Fuegos artificiales
    .gender = mp

# note: The text of Fireworks.
# en: On entering, **turn up** all waiting instructions. Then you may **end the round**.
tiles-fireworks-text = Al entrar, **revelad** todas las instrucciones pendientes. Luego podéis **terminar la ronda**.

## Deck: vehicle

# note: A name, for: Move 2 tiles forward.
# en: Afterburner
-vehicle-afterburner = Turbo

# note: A name, for: Turn around.
# en: Backflip
-vehicle-backflip = Voltereta

# note: A name.
# en: Repair
-vehicle-repair = Reparación

# note: The text of Repair.
# en: **Repair 1** damage if you **took an airport** this round or are over the **Airfield**. Otherwise **end the round**.
vehicle-repair-text = **Reparad 1** de daño si habéis **conseguido un aeropuerto** en esta ronda o estáis sobre el **Aeródromo**. Si no, **terminad la ronda**.
