### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Directions
module-directions-name =

# note: What the module brings.
# en: A lever says whether the train goes forward, backward or nowhere at all.
module-directions-text =

# note: A gauge, as it is written in mid-sentence.
# en: Direction
-gauge-direction =

## Deck: rules

# note: A name.
# en: Backward
-rules-backward =

# note: The text of Backward.
# en: At :arrow-down-bold:, instructions move the train **the opposite way**.
rules-backward-text =

# note: A name.
# en: Still
-rules-still =

# note: The text of Still.
# en: At :pause:, instructions that move the train **do nothing**.
rules-still-text =

# note: A name.
# en: Tea break
-rules-tea-break =

# note: The text of Tea break.
# en: Taking a station sets the direction to :pause:.
rules-tea-break-text =

# note: A name.
# en: Delay
-rules-delay =

# note: The text of Delay.
# en: A round that ends at :pause: costs **1 damage**, unless you took a station in it.
rules-delay-text =

## Deck: vehicle

# note: A name.
# en: Power
-vehicle-power =

# note: The text of Power.
# en: Set the **direction** to :arrow-down-bold:, :pause: or :arrow-up-bold:.
vehicle-power-text =
