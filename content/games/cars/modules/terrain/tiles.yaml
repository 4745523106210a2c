deck: tiles
cards:
  - name: Dirt Road
    count: 2
    on_map: 2
    icon: snail
    exits: [east, south, west]
    if: {gauge: gear, at_least: 2}
    do: {set: gear, to: 1}
  - name: Highway
    count: 2
    on_map: 2
    icon: chevron-double-up
    exits: [east, west]
    do: {shift: gear, by: 1}
  - {name: Cobbles, count: 2, on_map: 2, icon: dots-grid, exits: [east, south, west]}
  - name: Tunnel
    count: 2
    on_map: 2
    icon: tunnel
    exits: [north, east, south, west]
    when: stop
    do: [{warp: twin}, {turn: any}]
