deck: action
cards:
  - {name: Double Clutch, icon: car-shift-pattern, do: {set: gear, to: any}}
  - {name: Handbrake Turn, icon: car-brake-parking, do: [{turn: around}, {set: gear, to: 1}]}
  - {name: Emergency Stop, icon: car-brake-alert, do: [{set: gear, to: 0}, {end_round: true}]}
  - {name: Four-Wheel Drive, icon: car-lifted-pickup, when: played, while: {immune: off-road}}
  - {name: Ramp, icon: slope-uphill, do: {move: 2, jump: true}}
  - {name: Back Up, icon: arrow-down-bold, do: {move: -1}}
  - {name: Road Crew, icon: excavator, do: {rotate: any}}
  - {name: Town Planner, icon: city-variant, do: {swap_tiles: any}}
