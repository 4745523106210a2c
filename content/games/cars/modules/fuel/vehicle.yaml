deck: vehicle
cards:
  - name: Refuel
    count: 6
    icon: fuel
    art: art/refuel.svg
    fit: fill
    do: [{if: {gauge: fuel, at_least: 8}, then: {damage: 1}}, {shift: fuel, by: 3}]
    text: "**Raise the fuel** by 3. If that is more than the tank holds, take **1 damage**."
