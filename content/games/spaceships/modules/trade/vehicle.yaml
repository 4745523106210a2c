deck: vehicle
cards:
  - {name: Hyperdrive, count: 3, icon: flash, art: art/hyperdrive.svg, fit: fill, do: {warp: edge, within: 2}}
