format: 1
id: flights
name: Flights
tagline: Over the mountains and down to the runway, if only someone would mind the altitude.
color: "#2f6f3e"
icon: airplane
terms: {vehicle: plane, collectible: airport, collectibles: airports}
rules: {first_health: 10}
driving:
  edge: wrap
  altitude: altitude
gauges:
  - {id: altitude, name: Altitude, min: 1, max: 5, start: 2, strain: 1, icon: altimeter}
