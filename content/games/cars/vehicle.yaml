deck: vehicle
cards:
  - {name: Drive, count: 14, icon: arrow-up-bold, do: [{move: gear}]}
  - {name: Turn Left, count: 5, icon: arrow-left-top-bold, do: [{turn: left}]}
  - {name: Turn Right, count: 5, icon: arrow-right-top-bold, do: [{turn: right}]}
  - {name: Shift Up, count: 4, icon: chevron-double-up, do: [{shift: gear, by: 1}]}
  - {name: Shift Down, count: 4, icon: chevron-double-down, do: [{shift: gear, by: -1}]}
  - name: Cruise
    count: 8
    icon: arrow-decision
    do: [{choose: [{move: 1}, {turn: left}, {turn: right}]}]
