format: 1
id: birds
name: Birds
text: Geese, an airship and a tornado circle the airports.
icon: bird
order: 4
color: "#1d6fa8"
rules: {health: 6}

figures:
  - name: Flock
    art: art/geese.svg
    fit: fill
    color: "#1d6fa8"
    start: collectible
    moves: flying
    do: [{damage: 1}, end_round]
    text: When it meets the plane, take **1 damage** and **end the round**.
  - name: Airship
    art: art/airship.svg
    fit: fill
    color: "#b8322b"
    start: collectible
    moves: flying
    if: {gauge: altitude, at_least: 3}
    do: [end_round]
    text: When it meets the plane at **altitude 3 or more**, **end the round**.
  - name: Tornado
    art: art/tornado.svg
    fit: fill
    color: "#4f566e"
    start: collectible
    moves: flying
    if: {gauge: altitude, at_most: 2}
    do: [{damage: 1}]
    text: When it meets the plane at **altitude 2 or less**, take **1 damage**.

always:
  - name: Riding the slopes
    icon: slope-uphill
    when: round-end
    do:
      - {send: flock, do: &drift {move: 1, toward: steepest}}
      - {send: airship, do: *drift}
      - {send: tornado, do: *drift}
    text: >-
      At the round's end, move each of the three to the tile next to it that **differs most in height** from its own.
      In a tie, go north, or else east, south or west.
