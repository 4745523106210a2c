deck: tiles
cards:
  - {name: Sun, on_map: 1, icon: white-balance-sunny, do: {damage: 3}}
