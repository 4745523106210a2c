format: 1
id: weapons
name: Weapons
text: Aliens who fire along their line of sight, and a laser to fire back.
icon: alien
color: "#2c7a2c"
order: 2
good_with: [shields]

figures:
  - name: Alien
    count: 4
    art: art/alien.svg
    icon: alien
    color: "#2c7a2c"
    when: round-end
    do:
      - {if: {sees: vehicle}, then: {damage: 1}}
      - turn: right
    text: After each round, take **1 damage** for each Alien that **points at** the spaceship, from any distance. Then they all turn **90° right**.
