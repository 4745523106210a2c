### Names begin with a hyphen. One may have a .gender on its next line, and forms that are
### chosen by the $case and the $number that your own sentences ask for.
### Write each translation after its = sign. Where the English has changed, a '# was:' line
### shows the old one: delete it once the translation fits again.

## The game

# note: A module's name.
# en: Directions
module-directions-name = Kierunki

# note: What the module brings.
# en: A lever says whether the train goes forward, backward or nowhere at all.
module-directions-text = Dźwignia decyduje, czy pociąg jedzie do przodu, do tyłu, czy wcale.

# note: A gauge, as it is written in mid-sentence.
# en: Direction
-gauge-direction =
    { $case ->
        [gen] dźwigni
        [acc] dźwignię
        [ins] dźwignią
        [loc] dźwigni
        [verb] points
       *[nom] dźwignia
    }
    .gender = f

## Deck: rules

# note: A name.
# en: Backward
-rules-backward = Wstecz

# note: The text of Backward.
# en: At :arrow-down-bold:, instructions move the train **the opposite way**. For each step, ignore the exit that it points at. It backs out by one with **no sign**, or else by one that **matches the switch now**. Then point it at the tile that it left.
rules-backward-text = Przy :arrow-down-bold: polecenia przesuwają pociąg **w przeciwną stronę**. W każdym kroku pomińcie wyjazd, który wskazuje. Cofa się wyjazdem **bez znaku**, a gdy go brak – **zgodnym teraz ze zwrotnicą**. Potem skierujcie go na kafelek, który opuścił.

# note: A name.
# en: Still
-rules-still = Postój

# note: The text of Still.
# en: At :pause:, instructions that move the train **do nothing**. Turning and throwing the switch still work.
rules-still-text = Przy :pause: polecenia przesuwające pociąg **nie działają**. Obroty i przełączanie zwrotnicy działają nadal.

# note: A name.
# en: Tea break
-rules-tea-break = Przerwa na herbatę

# note: The text of Tea break.
# en: Taking a station sets the direction to :pause:.
rules-tea-break-text = Zaliczenie stacji ustawia dźwignię na :pause:.

# note: A name.
# en: Delay
-rules-delay = Opóźnienie

# note: The text of Delay.
# en: A round that ends at :pause: costs **1 damage**, unless you took a station in it.
rules-delay-text = Runda zakończona na :pause: kosztuje **1 uszkodzenie**, chyba że zaliczyliście w niej stację.

## Deck: vehicle

# note: A name.
# en: Power
-vehicle-power = Napęd

# note: The text of Power.
# en: Set the **direction** to :arrow-down-bold:, :pause: or :arrow-up-bold:.
vehicle-power-text = Ustawcie **dźwignię** na :arrow-down-bold:, :pause: lub :arrow-up-bold:.
