scenes:
  volcano: [scene: land, {art: art/volcano.svg, size: 88}, scene: trees]
  skyscraper: [scene: land, {art: art/skyscraper.svg, size: 86}, scene: trees]
  fireworks: [scene: land, {art: art/fireworks.svg, at: [46, 30], size: 56}, scene: trees]
