scenes:
  goods-yard: [scene: prairie, {art: art/goods-yard.svg, at: [61, 22], size: 61}, scene: country]
  siding: [scene: prairie, {art: art/siding.svg, at: [62, 24], size: 58}, scene: country]
