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

  open-sea:
    - scene: water
    - scatter:
        - art/whale.svg
        - art/gulls.svg
        - art/fish.svg
        - art/dolphins.svg
        - art/bottle.svg
        - art/gulls.svg
        - art/turtle.svg
        - art/fish.svg
        - art/serpent.svg
      count: 1
      size: [25, 32]
    - scene: waves
  anchorage: [scene: water, {art: art/anchorage.svg, size: 88}, scene: waves]

  # Each pier is drawn to the south, where a ship heading north comes in.
  harbor-palm: [scene: sea, {art: art/harbor-palm.svg, turn: heading}]
  harbor-light: [scene: sea, {art: art/harbor-light.svg, turn: heading}]
  harbor-fort: [scene: sea, {art: art/harbor-fort.svg, turn: heading}]
  harbor-volcano: [scene: sea, {art: art/harbor-volcano.svg, turn: heading}]
  harbor-village: [scene: sea, {art: art/harbor-village.svg, turn: heading}]

  island: [scene: sea, art: [art/island-crags.svg, art/island-wreck.svg, art/island-jungle.svg]]
  current: [scene: water, {art: art/current.svg, size: 84, turn: heading}, scene: waves]
  whirlpool: [scene: water, {art: art/whirlpool.svg, size: 88}, scene: waves]
