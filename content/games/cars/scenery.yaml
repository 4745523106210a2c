pawn: art/car.svg
cover: art/cover.svg
default: suburb
backdrop: grass

scenes:
  grass:
    - ground: "#a1d178"
    - {scatter: art/lawn.svg, count: 2, size: [35, 60], turn: any, overlap: true}
    - {scatter: [art/grass.svg, art/grass.svg, art/daisies.svg], count: 11, size: [4, 5.5], overlap: true}
    - roads: "#4a4d5c"
  trees:
    - scatter: [art/tree.svg, art/maple.svg, art/apple-tree.svg, art/tree.svg, art/cherry-tree.svg]
      count: 6
      size: [11, 18]
  suburb:
    - scene: grass
    - scatter:
        - art/house-red.svg
        - art/house-blue.svg
        - art/pond.svg
        - art/house-brown.svg
        - art/house-slate.svg
        - art/tennis.svg
        - art/house-red.svg
        - art/house-brown.svg
        - art/house-blue.svg
        - art/house-slate.svg
      count: 3
      size: [25, 28]
    - scene: trees

  home:
    - scene: grass
    - {art: art/house-red.svg, at: [18, 18], size: 32}
    - {art: art/flower-bed.svg, at: [82, 18], size: 20}
    - scene: trees

  # A shop stands on the north side, so its tile has no road there.
  bakery: [scene: grass, {art: art/bakery.svg, at: [61, 20.5], size: 56}, scene: suburb]
  florist: [scene: grass, {art: art/florist.svg, at: [61, 20.5], size: 56}, scene: suburb]
  bookshop: [scene: grass, {art: art/bookshop.svg, at: [61, 20.5], size: 56}, scene: suburb]
  toy-shop: [scene: grass, {art: art/toy-shop.svg, at: [61, 20.5], size: 56}, scene: suburb]
  ice-cream-shop: [scene: grass, {art: art/ice-cream-shop.svg, at: [61, 20.5], size: 56}, scene: suburb]

  park:
    - scene: grass
    - {art: art/park.svg, size: 54}
    - {art: art/pond.svg, at: [18, 18], size: 30}
    - {scatter: [art/cherry-tree.svg, art/maple.svg, art/tree.svg], count: 14, size: [13, 20]}
  roadworks: [scene: grass, {art: art/roadworks.svg, at: [50, 40], size: 85}, scene: suburb]
  roundabout: [scene: grass, {art: art/roundabout.svg, size: 68}, scene: trees]
