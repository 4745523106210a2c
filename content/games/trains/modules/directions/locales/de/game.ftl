### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Directions
module-directions-name = Richtungen

# note: What the module brings.
# en: A lever says whether the train goes forward, backward or nowhere at all.
module-directions-text = Ein Hebel bestimmt, ob der Zug vorwärts, rückwärts oder gar nicht fährt.

# note: A gauge, as it is written in mid-sentence.
# en: Direction
-gauge-direction = Fahrtrichtung
    .gender = f

## Deck: rules

# note: A name.
# en: Backward
-rules-backward = Rückwärts

# note: The text of Backward.
# en: At :arrow-down-bold:, instructions move the train **the opposite way**. For each step, ignore the exit that it points at. It backs out by one with **no sign**, or else by one that **matches the switch now**. Then point it at the tile that it left.
rules-backward-text = Bei :arrow-down-bold: bewegen Befehle den Zug **in die Gegenrichtung**. Bei jedem Schritt zählt die Ausfahrt, auf die er zeigt, nicht. Er setzt durch eine **ohne Zeichen** zurück, sonst durch eine, die **jetzt zur Weiche passt**. Richtet ihn dann auf das Feld, das er verlassen hat.

# note: A name.
# en: Still
-rules-still = Stillstand

# note: The text of Still.
# en: At :pause:, instructions that move the train **do nothing**. Turning and throwing the switch still work.
rules-still-text = Bei :pause: **bewirken** Befehle, die den Zug bewegen, **nichts**. Drehen und Weichestellen gehen weiterhin.

# note: A name.
# en: Tea break
-rules-tea-break = Teepause

# note: The text of Tea break.
# en: Taking a station sets the direction to :pause:.
rules-tea-break-text = Jeder eingesammelte Bahnhof stellt die Fahrtrichtung auf :pause:.

# note: A name.
# en: Delay
-rules-delay = Verspätung

# note: The text of Delay.
# en: A round that ends at :pause: costs **1 damage**, unless you took a station in it.
rules-delay-text = Endet eine Runde bei :pause:, kostet das **1 Schaden**, außer ihr habt in ihr einen Bahnhof eingesammelt.

## Deck: vehicle

# note: A name.
# en: Power
-vehicle-power = Fahrhebel

# note: The text of Power.
# en: Set the **direction** to :arrow-down-bold:, :pause: or :arrow-up-bold:.
vehicle-power-text = Stellt die **Fahrtrichtung** auf :arrow-down-bold:, :pause: oder :arrow-up-bold:.
