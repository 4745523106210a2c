deck: tiles
cards:
  - {name: Airfield, role: start}
  - {name: Airport Lake, role: collectible, height: 1}
  - {name: Airport Town, role: collectible, height: 2}
  - {name: Airport Forest, role: collectible, height: 2}
  - {name: Airport Mesa, role: collectible, height: 3}
  - {name: Airport Summit, role: collectible, height: 4}
  - {name: Fields, count: 13}
  - {name: Woods, count: 4, height: 1}
  - {name: Hills, count: 2, height: 2}
  - {name: Ridge, count: 1, height: 3}
  - {name: Peak, count: 1, height: 4}
  - {name: Storm, count: 1, icon: weather-lightning, do: [{damage: 1}]}
  - {name: Thermal, count: 2, icon: chevron-double-up, do: [{shift: altitude, by: 1}]}
