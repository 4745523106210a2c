id: wildlife
name: Wildlife
base: sails
figures:
  - {name: Shark, start: far, do: {damage: 1}}
  - {name: Gull, count: 2, moves: flying}
decks: [{id: cargo, name: Cargo}]
