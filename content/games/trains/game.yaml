format: 1
id: trains
name: Trains
tagline: One engine, one lever for every junction, and nobody quite sure who threw it last.
color: "#7a3e1d"
icon: train
terms: {vehicle: train, collectible: station, collectibles: stations}
rules: {first_health: 10, first_table: 3}
driving:
  network: rails
  visit: stop
  switch: switch
  chooser: player
gauges:
  - id: switch
    name: Switch
    kind: dial
    max: 1
    start: random
    shared: true
    icon: call-split
    symbols: [circle, plus-thick]
