deck: tiles
cards:
  - {name: Cattle Crossing, count: 3, on_map: 3, exits: [south, west]}
