deck: time
cards:
  # Offers
  - {name: Star Chart, icon: star-four-points, pay: {time: -2}, do: {warp: any, within: 2}}
  - {name: Soft Landing, icon: parachute, pay: {time: -1}, while: {immune: heading}}
  - {name: Spacewalk, icon: account-wrench, pay: {time: -1}, do: {repair: 1}, while: {void: Afterburner}}

  # Rules
  - {name: Solar Wind, icon: weather-sunny-alert, while: {doubled: Drift}}
  - {name: Low Orbit, icon: orbit, if: {near: collectible}, do: {time: 1}}
  - {name: Deep Space, icon: telescope, if: {not: {near: collectible, within: 2}}, do: {time: -2}}
  - {name: Clear Skies, icon: star-shooting, while: {ignore: asteroids}}

  # Events
  - {name: Gravity Well, icon: magnet, do: {move: 1, toward: collectible}}
  - {name: Tumble, icon: axis-z-rotate-counterclockwise, do: {turn: -45}}
  - {name: Planet Spin, icon: earth, do: {rotate: near}}
