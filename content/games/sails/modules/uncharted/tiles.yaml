deck: tiles
cards:
  - {extends: open-sea, count: 35}
  - {extends: current, count: 4}
  - {extends: whirlpool, count: 2}
  - {name: Atoll, blocked: true}
  - {name: Sea Stacks, blocked: true}
  - {name: Fresh Spring, count: 7, icon: water-plus, do: [{repair: 1}, {clear: here}]}
