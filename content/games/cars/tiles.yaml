deck: tiles
cards:
  - {name: Home, role: start, exits: [north, east, south, west]}
  - {name: Bakery, role: collectible, exits: [east, south, west]}
  - {name: Florist, role: collectible, exits: [east, south, west]}
  - {name: Bookshop, role: collectible, exits: [east, west]}
  - {name: Toy Shop, role: collectible, exits: [south, west]}
  - {name: Ice Cream Shop, role: collectible, exits: [east, south, west]}
  - {name: Crossroads, count: 9, exits: [north, east, south, west]}
  - {name: Junction, count: 8, exits: [east, south, west]}
  - {name: Bend, count: 5, exits: [south, west]}
  - {name: Street, count: 3, exits: [east, west]}
  - {name: Park, count: 1}
  - {name: Roadworks, count: 2, icon: traffic-cone, exits: [east, west], do: [{damage: 1}]}
  - name: Roundabout
    count: 2
    icon: rotate-360
    exits: [north, east, south, west]
    do: [{turn: any}]
