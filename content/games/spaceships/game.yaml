format: 1
id: spaceships
name: Spaceships
tagline: Line up your approach, fire the engine, and hope that everyone had the same planet in mind.
color: "#3b2e9e"
icon: rocket-launch
terms: {vehicle: spaceship, collectible: planet, collectibles: planets}
rules: {first_table: 3}
driving:
  headings: 8
  edge: wrap
