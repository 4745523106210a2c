deck: tiles
cards:
  - {name: Slipstream, count: 4, on_map: 4, icon: chevron-triple-up, heading: north, do: [{glide: arrow}]}
  - {name: Signal Buoy, on_map: 1, icon: forum, when: stop, do: [{discuss: true}]}
  - {name: Shipwreck, on_map: 1, icon: weather-windy, enter_if: {gauge: wind-strength, at_least: 2}}
