scenes:
  sun: [scene: space, {art: art/sun.svg, size: 96}]
