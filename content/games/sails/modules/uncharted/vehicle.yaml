deck: vehicle
cards:
  - {name: Lookout, count: 4, icon: binoculars, art: art/lookout.svg, fit: fill, do: [{chart: line}]}
