deck: vehicle
cards:
  - name: Disengage
    count: 6
    icon: link-variant-off
    art: art/disengage.svg
    fit: fill
    while: [{tow: none}]
    do: [{move: 1}]
    text: For the rest of the round, the train has **no followers**. Move **1 tile forward**.
  - name: Control Room
    count: 3
    icon: tune-vertical
    art: art/control-room.svg
    fit: fill
    do: [{set: switch, to: any}, {turn: any}]
    text: Set the **switch** as you like. Then turn the train to **any exit**.
