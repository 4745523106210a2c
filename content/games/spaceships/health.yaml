deck: health
cards:
  - name: Slow Spin
    icon: axis-z-rotate-clockwise
    do: [{turn: 45}]
  - name: Slingshot
    icon: orbit-variant
    when: collect
    do: [{turn: around}]
  - name: Tidal Pull
    icon: magnet
    if: {count: moves, at_most: 0}
    do: [{move: 1, toward: collectible}]
  - name: Lost Signal
    icon: satellite-variant
    if: {standing: edge}
    do: [{next_round: [{hidden_pile: true}]}]
  - name: Overheated Hull
    icon: thermometer-alert
    if: {count: moves, at_least: 6}
    do: [{damage: 1}]
