deck: vehicle
cards:
  - {name: Drive, count: 19, icon: arrow-up-bold, do: [{move: gear}]}
  - {name: Floor It, count: 3, icon: fire, do: [{shift: gear, by: 1}, {move: gear}]}
  - {name: Turn Left, count: 5, icon: arrow-left-top-bold, do: [{turn: left}]}
  - {name: Turn Right, count: 5, icon: arrow-right-top-bold, do: [{turn: right}]}
  - {name: Shift Up, count: 5, icon: chevron-double-up, do: [{shift: gear, by: 1}]}
  - {name: Shift Down, count: 5, icon: chevron-double-down, do: [{shift: gear, by: -1}]}
  - name: Cruise
    count: 5
    icon: arrow-decision
    do: [{choose: [{move: 1}, {turn: left}, {turn: right}]}]
