scenes:
  pirate-haven: [scene: water, {art: art/pirate-haven.svg, size: 80}, scene: waves]
