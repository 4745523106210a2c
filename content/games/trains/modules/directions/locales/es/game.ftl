### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Directions
module-directions-name = Sentido de marcha

# note: What the module brings.
# en: A lever says whether the train goes forward, backward or nowhere at all.
module-directions-text = Una palanca decide si el tren va hacia delante, hacia atrás o a ninguna parte.

# note: A gauge, as it is written in mid-sentence.
# en: Direction
-gauge-direction = sentido
    .gender = m

## Deck: rules

# note: A name.
# en: Backward
-rules-backward = Marcha atrás

# note: The text of Backward.
# en: At :arrow-down-bold:, instructions move the train **the opposite way**. For each step, ignore the exit that it points at. It backs out by one with **no sign**, or else by one that **matches the switch now**. Then point it at the tile that it left.
rules-backward-text = En :arrow-down-bold:, las instrucciones mueven el tren **en sentido contrario**. En cada paso, ignorad la salida a la que apunta. Retrocede por una **sin señal** o, si no hay, por una que **coincida ahora con la aguja**. Luego orientadlo hacia la loseta que ha dejado.

# note: A name.
# en: Still
-rules-still = Parado

# note: The text of Still.
# en: At :pause:, instructions that move the train **do nothing**. Turning and throwing the switch still work.
rules-still-text = En :pause:, las instrucciones que mueven el tren **no hacen nada**. Girar y cambiar la aguja siguen funcionando.

# note: A name.
# en: Tea break
-rules-tea-break = Pausa para el té

# note: The text of Tea break.
# en: Taking a station sets the direction to :pause:.
rules-tea-break-text = Al conseguir una estación, poned el sentido en :pause:.

# note: A name.
# en: Delay
-rules-delay = Retraso

# note: The text of Delay.
# en: A round that ends at :pause: costs **1 damage**, unless you took a station in it.
rules-delay-text = Terminar una ronda en :pause: cuesta **1 de daño**, salvo si en ella habéis conseguido una estación.

## Deck: vehicle

# note: A name.
# en: Power
-vehicle-power = Tracción

# note: The text of Power.
# en: Set the **direction** to :arrow-down-bold:, :pause: or :arrow-up-bold:.
vehicle-power-text = Poned el **sentido** en :arrow-down-bold:, :pause: o :arrow-up-bold:.
