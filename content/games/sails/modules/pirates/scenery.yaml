scenes:
  pirate-haven: [scene: water, {art: art/pirate-haven.svg, size: 96}, scene: waves]
