scenes:
  atoll: [scene: water, {art: art/atoll.svg, size: 92}, scene: waves]
  sea-stacks: [scene: water, {art: art/sea-stacks.svg, size: 92}, scene: waves]
  fresh-spring: [scene: water, {art: art/fresh-spring.svg, size: 92}, scene: waves]
