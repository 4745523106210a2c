deck: vehicle
cards:
  - {name: Thrust, count: 16, icon: arrow-up-bold, do: [{move: 1}]}
  - {name: Drift, count: 6, icon: orbit, do: [{move: 1, toward: collectible}]}
  - {name: Steer Left, count: 7, icon: rotate-left, do: [{turn: {from: -90, to: 0}}]}
  - {name: Steer Right, count: 7, icon: rotate-right, do: [{turn: {from: 0, to: 90}}]}
  - {name: Flip, count: 4, icon: arrow-u-down-right-bold, do: [{turn: {from: 135, to: 225}}]}
