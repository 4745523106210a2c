deck: tiles
cards:
  - {name: Stopover, count: 2, on_map: 2, icon: fuel, if: {gauge: altitude, at_most: 1}, do: [{set: fuel, to: 7}]}
