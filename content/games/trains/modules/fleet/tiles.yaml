deck: tiles
cards:
  - {extends: station-market, count: 0}
  - {extends: station-lake, count: 0}
  - {name: Post Office, on_map: 1, exits: [east, west]}
  - {name: Dairy, on_map: 1, exits: [south, west]}
  - {name: Granary, on_map: 1, exits: [east, west]}
  - {name: Foundry, on_map: 1, exits: [south, west]}
