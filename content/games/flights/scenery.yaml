pawn: art/plane.svg
cover: art/cover.svg
default: land
backdrop: sky

scenes:
  sky:
    - ground: "#8fcff2"
    - {scatter: art/cloud.svg, count: 5, size: [14, 26]}
  grass:
    - ground: "#aad47e"
    - {scatter: art/meadow.svg, count: 2, size: [40, 70], turn: any, overlap: true}
    - {scatter: art/grass.svg, count: 12, size: [3.5, 5], overlap: true}
  land:
    - scene: grass
    - {contours: &heights ["#cfe08c", "#e6d594", "#d2ab78", "#f4f1ec"], top: 44}
  plateau:
    - scene: grass
    - {contours: *heights, top: 70}
  trees:
    - {scatter: [art/tree.svg, art/oak.svg], count: 5, size: [7, 11]}

  fields:
    - scene: land
    - {scatter: [art/fields-wheat.svg, art/fields-green.svg, art/fields-flowers.svg, art/orchard.svg, art/fields-wheat.svg], count: 3, size: [32, 42]}
    - {scatter: [art/farm.svg, art/lake.svg, art/cloud.svg], count: 1, size: [22, 28]}
    - scene: trees
  woods:
    - scene: land
    - {art: [art/cabin.svg, art/lake.svg], size: 30}
    - {scatter: [art/pine.svg, art/oak.svg, art/tree.svg], count: 30, size: [11, 16]}
  hills:
    - scene: land
    - {art: art/wind-turbines.svg, at: [50, 44], size: 44}
    - {scatter: art/flock.svg, count: 2, size: [17, 20], turn: any}
    - scene: trees
  ridge:
    - scene: land
    - {art: art/crags.svg, at: [50, 45], size: 54}
    - {scatter: [art/pine.svg, art/boulders.svg], count: 7, size: [7, 10]}
  peak:
    - scene: grass
    - {contours: *heights, top: 56}
    - {art: art/summit.svg, at: [50, 42], size: 46}
    - {scatter: [art/rock.svg, art/pine.svg], count: 6, size: [6, 9]}

  airfield: [scene: land, {art: art/airfield.svg, size: 90}, scene: trees]
  airport-lake: [scene: plateau, {art: art/airport-lake.svg, size: 76}]
  airport-town: [scene: plateau, {art: art/airport-town.svg, size: 76}]
  airport-forest: [scene: plateau, {art: art/airport-forest.svg, size: 76}]
  airport-mesa: [scene: plateau, {art: art/airport-mesa.svg, size: 72}]
  airport-summit: [scene: plateau, {art: art/airport-summit.svg, size: 72}]

  storm: [scene: land, {art: art/storm.svg, size: 90}, scene: trees]
  thermal: [scene: land, {art: [art/balloon-red.svg, art/balloon-blue.svg], size: 80}, scene: trees]
