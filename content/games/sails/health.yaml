deck: health
cards:
  - name: Fickle Wind
    icon: windsock
    do: [{shift: wind, by: 1}]
  - name: Doldrums
    icon: weather-sunny
    if: {gauge: wind-strength, at_least: 2}
    do: [{shift: wind-strength, by: -1}]
  - name: Loose Rudder
    icon: ship-wheel
    if: {count: moves, at_least: 3}
    do: [{turn: right}]
  - name: Shore Leave
    icon: beach
    when: collect
    do: [{set: wind-strength, to: 0}]
  - name: Torn Sail
    icon: content-cut
    if: {gauge: wind-strength, at_least: 3}
    do: [{damage: 1}]
