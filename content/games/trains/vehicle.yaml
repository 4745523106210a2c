deck: vehicle
cards:
  - {name: Steam, count: 15, icon: arrow-up-bold, do: [{move: 1}]}
  - {name: Full Steam, count: 6, icon: chevron-double-up, do: [{move: 2}]}
  - {name: Reverse, count: 6, icon: arrow-u-down-right-bold, do: [{turn: around}]}
  - {name: Throw the Switch, id: throw-switch, count: 9, icon: call-split, do: [{shift: switch}]}
  - {name: Track Crew, count: 4, icon: rotate-right-variant, do: [{rotate: near}]}
