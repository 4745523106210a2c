deck: tiles
cards:
  - name: Traffic Light
    count: 2
    on_map: 2
    icon: traffic-light
    exits: [north, east, south, west]
    when: leave
    if: {slot: odd}
    do: &closer [{send: police-car, do: {move: 1, toward: vehicle}}]
  - name: Speed Trap
    id: speed-camera
    count: 2
    on_map: 2
    icon: camera
    exits: [east, south, west]
    if: {gauge: gear, at_least: 2}
    do: *closer
