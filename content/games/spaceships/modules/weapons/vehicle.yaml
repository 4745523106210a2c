deck: vehicle
cards:
  - name: Shoot
    count: 6
    icon: crosshairs
    art: art/shoot.svg
    fit: fill
    do:
      - {if: {sees: alien}, then: {repair: 1}}
      - {remove: alien, on: line}
      - {if: {sees: collectible, within: 1}, then: {damage: 1}}
    text: "**Remove every Alien** straight ahead (facing a corner, along both lines). If you hit any, **repair 1** damage. If a **planet** is 1 step ahead, take **1 damage**."
