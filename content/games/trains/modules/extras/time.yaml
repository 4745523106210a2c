deck: time
cards:
  # Offers
  - {name: Tip the Signalman, icon: hand-coin, pay: {time: -1}, do: [{set: switch, to: any}, {turn: any}]}
  - {name: Back to the Shed, icon: warehouse, pay: {time: -1}, do: [{warp: start}, {repair: 1}]}
  - {name: Rock Plow, icon: bulldozer, pay: {time: -1}, while: {ignore: rockfall}}

  # Rules
  - {name: Signal Failure, icon: traffic-light-outline, while: {void: throw-switch}}
  - {name: Leaves on the Line, icon: leaf-maple, while: {void: Express}}
  - {name: Good Coal, icon: fire, while: {doubled: Steam}}
  - {name: Shift Change, icon: account-switch, if: {entered: start}, do: {time: 2}}

  # Events
  - {name: Crossed Wires, icon: transit-connection-variant, do: {shift: switch}}
  - {name: Rolling Back, icon: slope-downhill, do: {move: -1}}
  - {name: Night Works, icon: hard-hat, do: {rotate: near}}
