deck: action
cards:
  - {name: Pull the Lever, icon: call-split, do: {shift: switch}}
  - {name: Inch Along, icon: debug-step-over, do: {choose: [{move: 1}, {move: 2}]}, text: Move **1 or 2 tiles forward**.}
  - {name: Set Back, icon: arrow-down-bold, do: {move: -2}}
  - {name: Emergency Cord, icon: alarm-light, do: {end_round: true}}
  - {name: Non-Stop, icon: fast-forward, do: {glide: ahead}}
  - {name: Mail Hook, icon: hook, do: {collect: 1}}
  - {name: Track Layers, icon: shovel, do: {swap_tiles: near}}
  - name: Buffer Stops
    icon: boom-gate
    when: played
    while: [{immune: edge}, {immune: track}]
    text: Play **face up**. For the rest of the round, running **off the track or the map** costs **no damage**.
