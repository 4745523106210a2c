deck: vehicle
cards:
  - name: Shoot
    count: 8
    icon: crosshairs
    art: art/shoot.svg
    fit: fill
    do:
      - {remove: alien, on: line}
      - {if: {sees: collectible, within: 1}, then: {damage: 1}}
    text: "**Remove every Alien** straight ahead, in both lines if you point at a corner. If a **planet** is 1 step ahead, take **1 damage**."
