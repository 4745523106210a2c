deck: tiles
cards:
  - {name: Pirate Haven, on_map: 1}
