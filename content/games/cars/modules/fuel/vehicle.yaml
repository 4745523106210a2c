deck: vehicle
cards:
  - name: Refuel
    count: 6
    icon: fuel
    art: art/refuel.svg
    fit: fill
    do: [{if: {gauge: fuel, at_least: 10}, then: {damage: 1}, else: {shift: fuel, by: 2}}]
    text: "**Raise the fuel** by 2. If the tank was already **full**, take **1 damage**."
