format: 1
id: trade
name: Trade
text: Planets let you land on their own terms, and pay in technology.
icon: handshake
color: "#9c2f6f"
order: 3
good_with: [weapons]

gauges:
  - {id: ore, name: Ore, max: 3, start: 0, icon: diamond-stone, color: "#9c2f6f"}

decks:
  - {id: contract, name: Contract, icon: file-sign, color: "#9c2f6f"}

always:
  - name: New terms
    icon: file-sign
    when: round-start
    if: {holding: contract, at_most: 0}
    do: {flip: contract}
    text: As a round begins, if no Contract is in force, **turn one up**. Taking **any planet** delivers it. If your heading is right but the Contract forbids the visit, you **fly over** the planet unharmed.
