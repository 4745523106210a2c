pawn: art/plane.svg
cover: art/cover.svg
default: land
backdrop: sky

scenes:
  sky:
    - ground: "#8fcff2"
    - {scatter: art/cloud.svg, count: 5, size: [14, 26]}
  grass:
    - ground: "#b3da88"
    - {scatter: art/meadow.svg, count: 2, size: [40, 70], turn: any, overlap: true}
    - {scatter: art/grass.svg, count: 12, size: [3.5, 5], overlap: true}
  land:
    - scene: grass
    - {contours: ["#82c46a", "#c88d38", "#9c5a3e", "#eef1f6"], top: 68}
  trees:
    - {scatter: [art/tree.svg, art/oak.svg], count: 9, size: [8, 13]}

  fields:
    - scene: land
    - art: [art/farmland-farm.svg, art/farmland-village.svg, art/farmland-pond.svg, art/farmland-orchard.svg, art/farmland-sheep.svg]
    - {scatter: art/cloud.svg, count: 1, size: [18, 28], overlap: true}
  woods:
    - scene: land
    - art: [art/forest-1.svg, art/forest-2.svg]
    - {art: [art/cabin.svg, art/lake.svg, art/lake.svg, art/farm.svg], size: 32}
  hills: [scene: land, art: [art/hills-wind.svg, art/hills-vines.svg]]
  ridge: [scene: land, art: art/crags.svg]
  peak: [scene: land, art: art/peak.svg]

  airfield: [scene: land, {art: art/airfield.svg, size: 90}, scene: trees]
  airport-lake: [scene: land, {art: art/airport-lake.svg, size: 76}]
  airport-town: [scene: land, {art: art/airport-town.svg, size: 76}]
  airport-forest: [scene: land, {art: art/airport-forest.svg, size: 76}]
  airport-mesa: [scene: land, {art: art/airport-mesa.svg, size: 72}]
  airport-summit: [scene: land, {art: art/airport-summit.svg, size: 72}]

  storm: [scene: land, art: art/patchwork.svg, {art: art/storm.svg, size: 90}]
  thermal:
    - scene: land
    - art: art/patchwork.svg
    - {art: [art/balloon-red.svg, art/balloon-blue.svg], size: 80}
