cards:
  - name: Gold Chest
    icon: treasure-chest
    art: art/gold-chest.svg
    fit: fill
    if: {near: palm-isle}
    reward: {repair: 2}
  - name: Black Pearl
    icon: circle-slice-8
    art: art/black-pearl.svg
    fit: fill
    if: {near: island}
    reward: {repair: 2}
  - name: Lost Crown
    icon: crown
    art: art/lost-crown.svg
    fit: fill
    if: {standing: inside}
    reward: {repair: 1}
  - name: Ship's Bell
    icon: bell
    art: art/ships-bell.svg
    fit: fill
    if: {gauge: wind-strength, at_least: 2}
    reward: [{repair: 1}, {set: wind-strength, to: any}]
  - name: Brass Compass
    icon: compass
    art: art/brass-compass.svg
    fit: fill
    if: {standing: edge}
    reward: {set: wind, to: any}
  - name: Golden Wheel
    icon: ship-wheel
    art: art/golden-wheel.svg
    fit: fill
    if: {near: palm-isle, within: 2}
    reward: {turn: any}
  - name: Spyglass
    icon: telescope
    art: art/spyglass.svg
    fit: fill
    if: {facing: north}
    reward: {next_round: {face_up: all}}
  - name: Singing Shell
    icon: music-note
    art: art/singing-shell.svg
    fit: fill
    if: {slot: last}
    reward: {discuss: true}
  - name: Jade Turtle
    icon: turtle
    art: art/jade-turtle.svg
    fit: fill
    if: {count: moves, at_most: 2}
    reward: {next_round: {immune: all}}
  - name: Sea Chart
    icon: map
    art: art/sea-chart.svg
    fit: fill
    if: {near: current, within: 2}
    reward: {warp: any, within: 2}
