scenes:
  meadow:
    - ground: "#a1d178"
    - {scatter: art/tuft.svg, count: 12, size: [4, 6], overlap: true}
  dirt-road:
    - scene: meadow
    - {roads: "#a9784a", pavement: "#c9a56f", lines: "#a9784a"}
    - {art: art/dirt-road.svg, size: 100}
    - scene: trees
  highway: [scene: meadow, {roads: "#2b2d38", lines: "#ffd23f"}, {art: art/highway.svg, size: 100}, scene: trees]
  cobbles: [scene: meadow, {roads: "#6f6a72", lines: "#6f6a72"}, {art: art/cobbles.svg, size: 100}, scene: trees]
  tunnel: [scene: grass, {art: art/tunnel.svg, size: 76}, scene: trees]
