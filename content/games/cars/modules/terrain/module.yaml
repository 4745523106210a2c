format: 1
id: terrain
name: Terrain
text: Roads that shift gear for you, a tunnel, and a route that you must stick to.
icon: terrain
color: "#7a4a21"
order: 2
good_with: [police, fuel]

figures:
  - name: Pin
    start: collectible
    art: art/pin.svg
    icon: map-marker
    color: "#7a4a21"
    text: It marks the shop that you plan to take next.

always:
  - name: The plan
    icon: map-marker-path
    when: collect
    do:
      - if: {near: pin, within: 0}
        then: {repair: 1}
        else: {damage: 1}
      - {place: pin, on: collectible}
    text: Taking the shop with the Pin **repairs 1** damage. Taking **any other** costs **1 damage**. Then whoever makes that card's choices **puts the Pin** on any shop.
  - name: Cobbles
    icon: dots-grid
    when: turn
    if: {near: cobbles, within: 0}
    do: {damage: 1}
    text: Whenever the car **turns** while on Cobbles, take **1 damage**.
