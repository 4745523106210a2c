scenes:
  post-office: [scene: prairie, {art: art/post-office.svg, at: [61, 22], size: 61}, scene: country]
  dairy: [scene: prairie, {art: art/dairy.svg, at: [61, 22], size: 61}, scene: country]
  granary: [scene: prairie, {art: art/granary.svg, at: [61, 22], size: 61}, scene: country]
  foundry: [scene: prairie, {art: art/foundry.svg, at: [61, 22], size: 61}, scene: country]
