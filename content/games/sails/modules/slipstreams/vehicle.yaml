deck: vehicle
cards:
  - {name: Turning Tide, count: 3, icon: autorenew, art: art/turning-tide.svg, fit: fill, do: [{rotate: near}]}
  - name: Deep Keel
    count: 3
    icon: anchor
    art: art/deep-keel.svg
    fit: fill
    while: [{ignore: slipstream}, {ignore: current}]
    text: For the rest of the round, **Slipstream** and **Current** tiles have **no effect** on the ship.
