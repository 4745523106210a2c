deck: vehicle
cards:
  - name: Refuel
    count: 6
    icon: fuel
    art: art/refuel.svg
    fit: fill
    do: [{if: {gauge: altitude, at_least: 3}, then: {shift: fuel, by: 4}, else: {shift: fuel, by: 2}}]
    text: "**Raise the fuel** by 2, or by 4 if the **altitude is 3 or more**."
