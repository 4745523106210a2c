deck: vehicle
cards:
  - {name: Steam, count: 14, icon: arrow-up-bold, do: [{move: 1}]}
  - {name: Full Steam, count: 13, icon: chevron-double-up, do: [{move: 2}]}
  - {name: Express, count: 5, icon: chevron-triple-up, do: [{move: 3}]}
  - {name: Reverse, count: 4, icon: arrow-u-down-right-bold, do: [{turn: around}]}
  - {name: Throw the Switch, id: throw-switch, count: 8, icon: call-split, do: [{shift: switch}]}
  - {name: Track Crew, count: 3, icon: rotate-right-variant, do: [{rotate: near}]}
