deck: health
cards:
  - name: Fickle Wind
    icon: windsock
    do: [{shift: wind, by: 1}]
  - name: Doldrums
    icon: weather-sunny
    while: [{forbid: gauge, slots: odd}]
  - name: Loose Rudder
    icon: ship-wheel
    if: {count: moves, at_least: 3}
    do: [{turn: right}]
  - name: Shore Leave
    icon: beach
    when: collect
    do: [{next_round: [{blind: first-turn}]}]
  - name: Torn Sail
    icon: content-cut
    if: {gauge: wind-strength, at_least: 3}
    do: [{damage: 1}]
