deck: health
cards:
  - name: Loose Lever
    icon: electric-switch
    do: [{shift: switch}]
  - name: Frozen Points
    icon: snowflake-alert
    while: [{forbid: gauge, slots: even}]
  - name: All Change
    icon: transit-transfer
    when: collect
    do: [{shift: switch}]
  - name: Stoked Boiler
    icon: fire
    while: [{must_play: moving, during: last-turn}]
  - name: Strict Timetable
    icon: timetable
    if: {standing: same-tile}
    do: [{damage: 1}]
