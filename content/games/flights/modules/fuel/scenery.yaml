scenes:
  stopover: [scene: land, {art: art/stopover.svg, size: 90}, scene: trees]
