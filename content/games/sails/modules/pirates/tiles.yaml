deck: tiles
cards:
  - {name: Pirate Haven, on_map: 1, icon: treasure-chest, do: [{repair: 2}, {clear: here}]}
