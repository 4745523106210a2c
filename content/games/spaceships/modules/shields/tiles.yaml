deck: tiles
cards:
  - {name: Meteor Swarm, count: 3, on_map: 3, icon: fire, do: [{damage: 2}]}
  - {name: Ion Storm, count: 1, on_map: 1, icon: shield-off-outline, do: [{set: shield, to: 0}]}
