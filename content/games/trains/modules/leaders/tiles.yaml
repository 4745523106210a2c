deck: tiles
cards:
  - {name: Goods Yard, on_map: 1, exits: [east, west]}
  - {name: Siding, count: 3, on_map: 3, exits: [south, west]}
