deck: tiles
cards:
  - {name: Launch Pad, role: start}
  - {name: Planet Amber, role: collectible, heading: north-east}
  - {name: Planet Azure, role: collectible, heading: north}
  - {name: Planet Ember, role: collectible, heading: north-east}
  - {name: Planet Jade, role: collectible, heading: north}
  - {name: Planet Violet, role: collectible, heading: north-east}
  - {name: Open Space, count: 16}
  - {name: Asteroids, count: 5, icon: meteor, do: [{damage: 1}]}
  - {name: Wormhole, count: 2, icon: weather-hurricane, do: [{warp: twin}]}
  - {name: Pulsar, count: 1, icon: rotate-right, do: [{turn: right}]}
