format: 1
id: $id
name: $name
text: A battery that runs down as the rounds go by.

# The built-in game that it is tried on. With any other, write: GAME --with FOLDER
base: $base

# These join the game's own. A module can also have figures, decks, goals and rules.
gauges:
  - {id: battery, name: Battery, max: 6, start: 6, icon: battery-70}

# Standing rules: an event, an optional `if`, and what happens. Bots play by them.
always:
  - {when: round-end, do: {shift: battery, by: -1}}
  - {when: collect, do: {set: battery, to: 6}}
  - when: round-end
    if: {gauge: battery, at_most: 0}
    do: [{damage: 1}, {set: battery, to: 6}]
