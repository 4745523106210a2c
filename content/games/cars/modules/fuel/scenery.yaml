scenes:
  gas-station: [scene: grass, {art: art/gas-station.svg, at: [61, 20.5], size: 56}, scene: suburb]
