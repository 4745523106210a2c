deck: action
cards:
  - {name: Tractor Beam, icon: magnet-on, do: {collect: 1}}
  - {name: Retro Rockets, icon: arrow-down-bold, do: {move: -1}}
  - {name: Trim Jets, icon: rotate-orbit, do: {turn: {from: -45, to: 45}}}
  - {name: Deflector, icon: shield-sun, when: played, while: {ignore: asteroids}}
  - {name: Curved Space, icon: infinity, when: played, while: {immune: wrap}}
  - {name: Fold Space, icon: flip-horizontal, do: {warp: mirror}}
  - {name: Ground Control, icon: satellite-uplink, do: {rotate: any}}
  - {name: Space Tug, icon: tow-truck, do: {swap_tiles: around}}
