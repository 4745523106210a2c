deck: vehicle
cards:
  - name: Cannon
    count: 8
    icon: bomb
    art: art/cannon.svg
    fit: fill
    do: [{remove: pirate, on: flanks}]
    text: "**Sink every Pirate** in a straight line to the ship's **left and right**, however far. Put them beside the map."
  - name: Black Flag
    count: 2
    icon: flag-variant
    art: art/black-flag.svg
    fit: fill
    do: [{send: pirate, do: {move: 1, toward: vehicle}}]
