deck: vehicle
cards:
  - {name: Sail, count: 21, icon: sail-boat, do: [{move: wind-strength, toward: wind}]}
  - {name: Oars, count: 2, icon: rowing, do: [{move: 1}]}
  - name: Weather
    count: 5
    icon: weather-windy
    do: [{choose: [{shift: wind-strength, by: 1}, {shift: wind-strength, by: -1}]}]
  - {name: Squall, count: 3, icon: weather-pouring, do: [{shift: wind-strength, by: 1}]}
  - {name: Helm, count: 8, icon: ship-wheel, do: [{turn: {from: left, to: right}}]}
  - name: Wind Shift
    count: 8
    icon: compass-rose
    do: [{choose: [{shift: wind, by: -1}, {shift: wind, by: 1}]}]
