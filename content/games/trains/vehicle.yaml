deck: vehicle
cards:
  - {name: Steam, count: 9, icon: arrow-up-bold, do: [{move: 1}]}
  - {name: Full Steam, count: 15, icon: chevron-double-up, do: [{move: 2}]}
  - {name: Express, count: 7, icon: chevron-triple-up, do: [{move: 3}]}
  - {name: Reverse, count: 3, icon: arrow-u-down-right-bold, do: [{turn: around}]}
  - {name: Throw the Switch, id: throw-switch, count: 10, icon: call-split, do: [{shift: switch}]}
  - {name: Track Crew, count: 3, icon: rotate-right-variant, do: [{rotate: near}]}
