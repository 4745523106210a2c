deck: time
cards:
  # Offers
  - {name: Driving Lesson, icon: school, pay: {time: -1}, do: {set: gear, to: any}}
  - {name: Farm Track, icon: tractor, pay: {time: -1}, while: {immune: off-road}}
  - {name: Dashcam, icon: camera-wireless, pay: {damage: 1}, while: {face_up: all}}

  # Rules
  - {name: Neat Parking, icon: parking, if: {gauge: gear, at_least: 0, at_most: 0}, do: {repair: 1}}
  - {name: School Run, icon: bus-school, if: {gauge: gear, at_least: 2}, do: {time: -2}}
  - {name: Cruise Control, icon: car-cruise-control, while: {doubled: Cruise}}
  - {name: Bank Holiday, icon: beach, while: {ignore: roadworks}}

  # Events
  - {name: Red Light, icon: traffic-light, do: {set: gear, to: 0}}
  - {name: Downhill, icon: slope-downhill, do: {shift: gear, by: 1}}
  - {name: Diversion, icon: directions-fork, do: {rotate: near}}
