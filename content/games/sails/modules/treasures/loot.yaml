cards:
  - name: Gold Chest
    icon: treasure-chest
    art: art/gold-chest.svg
    fit: fill
    if: {near: palm-isle}
    reward: {repair: 2}
    text: |-
      Take a harbor **next to a Palm Isle**.
      Reward: **Repair 2** damage.
  - name: Black Pearl
    icon: circle-slice-8
    art: art/black-pearl.svg
    fit: fill
    if: {near: island}
    reward: {repair: 2}
    text: |-
      Take a harbor **next to an Island**.
      Reward: **Repair 2** damage.
  - name: Lost Crown
    icon: crown
    art: art/lost-crown.svg
    fit: fill
    if: {standing: inside}
    reward: {repair: 1}
    text: |-
      Take a harbor that is **not on the edge**.
      Reward: **Repair 1** damage.
  - name: Brass Bell
    icon: bell
    art: art/brass-bell.svg
    fit: fill
    if: {gauge: wind-strength, at_least: 2}
    reward: [{repair: 1}, {set: wind-strength, to: any}]
    text: |-
      Take a harbor at **wind strength 2 or more**.
      Reward: **Repair 1** damage, and set **any wind strength**.
  - name: Old Compass
    icon: compass
    art: art/old-compass.svg
    fit: fill
    if: {facing: north}
    reward: {set: wind, to: any}
    text: |-
      Take a harbor with the ship **facing north**.
      Reward: Point the **wind** in **any direction**.
  - name: Golden Wheel
    icon: ship-wheel
    art: art/golden-wheel.svg
    fit: fill
    if: {near: palm-isle, within: 2}
    reward: {turn: any}
    text: |-
      Take a harbor **within 2 steps of a Palm Isle**.
      Reward: Turn to **any heading**.
  - name: Spyglass
    icon: telescope
    art: art/spyglass.svg
    fit: fill
    if: {near: whirlpool, within: 2}
    reward: {next_round: {face_up: all}}
    text: |-
      Take a harbor **within 2 steps of the Whirlpool**.
      Reward: Next round, play **every card face up**.
  - name: Singing Shell
    icon: music-note
    art: art/singing-shell.svg
    fit: fill
    if: {played: Helm}
    reward: {discuss: true}
    text: |-
      Take a harbor **after a Helm** card in the same row.
      Reward: **Talk freely**, until you agree to go on.
  - name: Jade Turtle
    icon: turtle
    art: art/jade-turtle.svg
    fit: fill
    if: {gauge: wind, at_least: 2, at_most: 2}
    reward: {next_round: {immune: all}}
    text: |-
      Take a harbor while the **wind points south**.
      Reward: Next round, take **no damage**, unless you chose it.
  - name: Sea Chart
    icon: map
    art: art/sea-chart.svg
    fit: fill
    if: {near: current}
    reward: [{draw: 1}, {show_hands: all}]
    text: |-
      Take a harbor **next to a Current**.
      Reward: **Draw 1 card each**, past the hand limit, then **show all hands**.
