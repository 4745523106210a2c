deck: tiles
cards:
  - {name: Meteor Swarm, count: 4, on_map: 4, icon: fire, do: [{damage: 2}]}
  - {name: Ion Storm, count: 2, on_map: 2, icon: shield-off-outline, do: [{set: shield, to: 0}]}
