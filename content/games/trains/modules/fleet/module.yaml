format: 1
id: fleet
name: Fleet
text: Five trains at once, and still only one switch.
icon: train-variant
color: "#1f5f8b"
order: 6
good_with: [leaders]
not_with:
  holes: a hole could cut off a train for good

rules: {collectibles: 3, team_collectibles: 1, hand: 4, health: 8}

figures:
  - {name: Mail Train, start: dairy, home: post-office, moves: driving, blocks: true, art: art/mail-train.svg, color: "#c62f2f"}
  - {name: Milk Train, start: granary, home: dairy, moves: driving, blocks: true, art: art/milk-train.svg, color: "#2468c4"}
  - {name: Grain Train, start: foundry, home: granary, moves: driving, blocks: true, art: art/grain-train.svg, color: "#a87400"}
  - {name: Coal Train, start: post-office, home: foundry, moves: driving, blocks: true, art: art/coal-train.svg, color: "#4b3a78"}

goals:
  - if:
      all:
        - {on_map: mail-train, at_most: 0}
        - {on_map: milk-train, at_most: 0}
        - {on_map: grain-train, at_most: 0}
        - {on_map: coal-train, at_most: 0}
    text: To win, also bring **all four goods trains home**.
