deck: vehicle
cards:
  - {name: Dig, count: 4, icon: shovel, art: art/dig.svg, fit: fill, do: [{swap_tiles: near}]}
