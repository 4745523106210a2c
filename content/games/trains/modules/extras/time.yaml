deck: time
cards:
  # Offers
  - {name: Tip the Signalman, count: 2, icon: hand-coin, pay: {time: -1}, do: [{set: switch, to: any}, {turn: any}]}
  - {name: Back to the Shed, icon: warehouse, pay: {time: -1}, do: [{warp: start}, {repair: 1}]}
  - {name: Rock Plow, icon: bulldozer, pay: {time: -1}, while: {ignore: rockfall}}

  # Rules
  - {name: Signal Failure, count: 2, icon: traffic-light-outline, while: {void: throw-switch}}
  - {name: Leaves on the Line, count: 2, icon: leaf-maple, while: {void: Express}}
  - {name: Good Coal, count: 2, icon: fire, while: {doubled: Steam}}
  - {name: Shift Change, icon: account-switch, if: {entered: start}, do: {time: 2}}

  # Events
  - {name: Crossed Wires, count: 3, icon: transit-connection-variant, do: {shift: switch}}
  - {name: Rolling Back, count: 3, icon: slope-downhill, do: {move: -1}}
  - {name: Night Works, icon: hard-hat, do: {rotate: near}}
