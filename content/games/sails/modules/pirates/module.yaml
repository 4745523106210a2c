format: 1
id: pirates
name: Pirates
text: Every harbor that you trade with sends another pirate after you.
icon: pirate
color: "#5a2230"
order: 4

figures:
  - name: Pirate
    count: 2
    start: pirate-haven
    art: art/pirate.svg
    icon: pirate
    color: "#5a2230"
    do: [{remove: this}, {damage: 1}]
    text: When it and the ship **meet**, put it beside the map, and take **1 damage**.
  - name: Sea Serpent
    start: far
    art: art/sea-serpent.svg
    icon: snake
    color: "#1c7a55"
    do: [{turn: around}]

always:
  - name: The chase
    icon: pirate
    when: round-end
    do: [{send: pirate, do: {move: 1, toward: vehicle}}]
  - name: Something in the water
    icon: snake
    when: round-end
    do: [{send: sea-serpent, do: {move: 1, toward: wind}}]
  - name: Word gets round
    icon: bullhorn
    when: collect
    if: {on_map: pirate, at_most: 1}
    do: [{place: pirate, on: pirate-haven}]
    text: Whenever you take a harbor, **put a Pirate** from beside the map on the Pirate Haven.
