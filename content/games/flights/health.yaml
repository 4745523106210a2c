deck: health
cards:
  - name: Iced Wings
    icon: snowflake-alert
    if: {gauge: altitude, at_least: 3}
    do: [{shift: altitude, by: -1}]
  - name: Thin Air
    icon: lungs
    if: {gauge: altitude, at_least: 5}
    do: [{damage: 1}]
  - name: Steep Take-Off
    icon: airplane-takeoff
    when: collect
    do: [{set: altitude, to: 4}]
  - name: Jammed Flaps
    icon: airplane-alert
    while: [{forbid: gauge, slots: ends}]
  - name: Crosswind
    icon: windsock
    if: {facing: same-way}
    do: [{turn: right}]
