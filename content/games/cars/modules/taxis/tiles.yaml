deck: tiles
cards:
  - {name: Station, on_map: 1, exits: [east, south, west]}
  - {name: Hotel, on_map: 1, exits: [east, south, west]}
  - {name: Cinema, on_map: 1, exits: [east, south, west]}
