scenes:
  palm-isle: [scene: water, {art: [art/palm-isle-1.svg, art/palm-isle-2.svg], size: 92}, scene: waves]
