scenes:
  slipstream: [scene: water, {art: art/slipstream.svg, size: 100, turn: heading}, scene: waves]
  signal-buoy: [scene: water, {art: art/signal-buoy.svg, size: 72}, scene: waves]
  shipwreck: [scene: water, {art: art/shipwreck.svg, size: 84}, scene: waves]
