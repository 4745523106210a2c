deck: health
cards:
  - name: Stalled
    icon: car-key
    when: collect
    do: [{next_round: [{forbid: moving, slots: odd}]}]
  - name: Sticky Throttle
    icon: speedometer
    if: {gauge: gear, at_most: 1}
    do: [{shift: gear, by: 1}]
  - name: Grinding Gears
    icon: cog-off
    while: [{forbid: gauge, slots: even}]
  - name: Speed Camera
    icon: cctv
    if: {gauge: gear, at_least: 3}
    do: [{damage: 1}]
  - name: Soft Tire
    icon: car-tire-alert
    if: {count: moves, at_least: 3}
    do: [{turn: left}]
