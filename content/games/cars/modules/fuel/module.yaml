format: 1
id: fuel
name: Fuel
text: The higher the gear, the sooner the tank runs dry.
icon: gas-station
color: "#0f7a60"
order: 1
good_with: [police]

gauges:
  - {id: fuel, name: Fuel, max: 10, start: 5, icon: gas-station, color: "#0f7a60"}

always:
  - name: Burning fuel
    icon: fire
    when: round-end
    do: [{times: gear, do: {shift: fuel, by: -1}}]
    text: After each round, **lower the fuel by the gear**. Reverse burns 1.
  - name: Running dry
    icon: gas-station-off
    when: round-end
    if: {gauge: fuel, at_most: 0}
    do: [{damage: 1}, {set: fuel, to: 10}]
