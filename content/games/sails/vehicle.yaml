deck: vehicle
cards:
  - {name: Sail, count: 15, icon: sail-boat, do: [{move: wind-strength, toward: wind}]}
  - name: Weather
    count: 6
    icon: weather-windy
    do: [{choose: [{shift: wind-strength, by: 1}, {shift: wind-strength, by: -1}]}]
  - {name: Helm, count: 9, icon: ship-wheel, do: [{turn: {from: left, to: right}}]}
  - name: Wind Shift
    count: 10
    icon: compass-rose
    do: [{choose: [{shift: wind, by: -1}, {shift: wind, by: 1}]}]
