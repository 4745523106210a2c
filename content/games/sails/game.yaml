format: 1
id: sails
name: Sails
tagline: The wind decides where you go. All you can do is argue with it, in silence.
color: "#0b6aa8"
icon: sail-boat
terms: {vehicle: ship, collectible: harbor, collectibles: harbors}
gauges:
  - {id: wind, name: Wind, kind: compass, max: 3, start: random, shared: true, icon: compass-rose}
  - {id: wind-strength, name: Wind strength, max: 3, start: 1, shared: true, icon: weather-windy}
