format: 1
id: fuel
name: Fuel
text: Every tile burns fuel, and an empty plane falls.
icon: fuel
order: 3
good_with: [passengers]
color: "#0f7a60"

gauges:
  - {id: fuel, name: Fuel, max: 7, start: 7, icon: fuel, color: "#0f7a60"}

always:
  - name: Burning fuel
    icon: fire
    when: step
    do: [{shift: fuel, by: -1}]
    text: For **each tile** that the plane enters, **lower the fuel** by 1, before that tile can fill the tank.
  - {name: Filling up, icon: gas-station, when: collect, do: [{set: fuel, to: 7}]}
  - name: Falling
    icon: airplane-alert
    when: round-end
    if: {gauge: fuel, at_most: 0}
    while: [{void: moving}, {void: Elevator}, {void: Trim}]
    do: [{shift: altitude, by: -1}, {move: 1}]
    text: >-
      With **no fuel**, Elevator, Trim and cards that move **do nothing**.
      If a round ends like that, **lower the altitude** by 1, then move **1 tile forward**.
