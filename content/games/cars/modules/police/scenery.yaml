scenes:
  traffic-light: [scene: grass, {art: art/traffic-light.svg, size: 100}, scene: trees]
  speed-camera: [scene: grass, {art: art/speed-camera.svg, at: [50, 37], size: 80}, scene: trees]
