format: 1
id: cars
name: Cars
tagline: Five errands, one car, and every passenger has a hand on the gear stick.
color: "#c2410c"
icon: car-hatchback
terms: {vehicle: car, collectible: shop, collectibles: shops}
driving:
  network: roads
  visit: stop
gauges:
  - {id: gear, name: Gear, min: -1, max: 3, start: 1, icon: car-shift-pattern}
