scenes:
  moon: [scene: space, {art: art/moon.svg, size: 58, turn: any}, scene: sparkles]
  space-station: [scene: space, {art: art/space-station.svg, size: 86}, scene: sparkles]
