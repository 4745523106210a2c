deck: vehicle
cards:
  - {name: Thrust, count: 22, icon: arrow-up-bold, do: [{move: 1}]}
  - {name: Afterburner, count: 12, icon: chevron-double-up, do: [{move: 2}]}
  - {name: Drift, count: 3, icon: orbit, do: [{move: 1, toward: collectible}]}
  - {name: Steer Left, count: 4, icon: rotate-left, do: [{turn: {from: -90, to: -45}}]}
  - {name: Steer Right, count: 4, icon: rotate-right, do: [{turn: {from: 45, to: 90}}]}
  - {name: Flip, count: 2, icon: arrow-u-down-right-bold, do: [{turn: {from: 135, to: 225}}]}
