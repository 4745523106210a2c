deck: tiles
cards:
  - {extends: open-sea, count: 36}
  - {extends: current, count: 4}
  - {extends: whirlpool, count: 2}
  - {name: Atoll, count: 2, blocked: true}
  - {name: Sea Stacks, count: 2, blocked: true}
  - {name: Fresh Spring, count: 2, icon: water-plus, do: [{repair: 1}, {clear: here}]}
