# `signs` marks a junction's exits with the switch's symbols: 0 is the circle, 1 the plus.
deck: tiles
cards:
  - name: Depot
    role: start
    exits: &four [north, east, south, west]
    signs: &cross {north: 0, south: 0, east: 1, west: 1}
  - {name: Station Meadow, role: collectible, exits: [east, west]}
  - {name: Station Market, role: collectible, exits: [east, west]}
  - {name: Station Mine, role: collectible, exits: [east, west]}
  - {name: Station Mill, role: collectible, exits: [south, west]}
  - {name: Station Lake, role: collectible, exits: [south, west]}
  - {name: Crossing, count: 7, exits: *four, signs: *cross}
  - {name: Points Left, count: 4, exits: [north, south, west], signs: {north: 0, west: 1}}
  - {name: Points Right, count: 4, exits: [north, east, south], signs: {north: 1, east: 0}}
  - {name: Curve, count: 7, exits: [south, west]}
  - {name: Straight, count: 2, exits: [north, south]}
  - {name: Rockfall, count: 3, icon: landslide, exits: [east, west], do: [{damage: 1}]}
  - {name: Signal Box, count: 2, icon: call-split, exits: [east, west], do: [{shift: switch}]}
  - {name: Turntable, count: 1, icon: rotate-360, exits: *four, signs: *cross, do: [{turn: any}]}
