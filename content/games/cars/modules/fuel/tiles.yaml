deck: tiles
cards:
  - {name: Gas Station, count: 2, on_map: 2, icon: gas-station, exits: [east, south, west], do: [{set: fuel, to: 10}]}
