deck: tiles
cards:
  - {name: Moon, count: 3, on_map: 3, icon: diamond-stone, do: {shift: ore, by: 1}}
  - name: Space Station
    on_map: 1
    icon: space-station
    if: {gauge: ore, at_least: 2}
    do: [{shift: ore, by: -2}, {repair: 1}]
