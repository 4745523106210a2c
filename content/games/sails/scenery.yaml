pawn: art/ship.svg
cover: art/cover.svg
default: sea

scenes:
  water:
    - ground: "#2b9bcb"
    - {scatter: [art/deep.svg, art/shoal.svg], count: 3, size: [30, 70], turn: any, overlap: true}
  waves:
    - {scatter: [art/wave.svg, art/ripple.svg], count: 14, size: [10, 14]}
  sea: [scene: water, scene: waves]

  # All of it lies under water or floats, so that none of it is taken for land.
  open-sea:
    - scene: water
    - scatter:
        - art/reef-rose.svg
        - art/ruins.svg
        - art/kelp.svg
        - art/octopus.svg
        - art/sandbank.svg
        - art/reef-gold.svg
        - art/clams.svg
        - art/wreck.svg
      count: 1
      size: [62, 72]
    - scatter:
        - art/whale.svg
        - art/gulls.svg
        - art/fish.svg
        - art/ray.svg
        - art/dolphins.svg
        - art/bottle.svg
        - art/turtle.svg
        - art/jellyfish.svg
        - art/fish.svg
        - art/serpent.svg
        - art/buoy.svg
      count: 4
      size: [20, 28]
    - scene: waves
  anchorage: [scene: water, {art: art/anchorage.svg, size: 88}, scene: waves]

  # A harbor is open on every side, as only the heading of a ship matters.
  harbor-palm: [scene: sea, art: art/harbor-palm.svg]
  harbor-light: [scene: sea, art: art/harbor-light.svg]
  harbor-fort: [scene: sea, art: art/harbor-fort.svg]
  harbor-volcano: [scene: sea, art: art/harbor-volcano.svg]
  harbor-village: [scene: sea, art: art/harbor-village.svg]

  island: [scene: sea, art: [art/island-crags.svg, art/island-wreck.svg, art/island-jungle.svg]]
  current: [scene: water, {art: art/current.svg, size: 84, turn: heading}, scene: waves]
  whirlpool: [scene: water, {art: art/whirlpool.svg, size: 88}, scene: waves]
