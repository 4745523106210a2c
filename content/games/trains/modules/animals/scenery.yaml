scenes:
  cattle-crossing: [scene: prairie, {art: art/cattle-crossing.svg, at: [40.3, 59.7], size: 86, turn: 45}, scene: trees]
