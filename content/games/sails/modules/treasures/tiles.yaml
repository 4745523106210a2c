deck: tiles
cards:
  - {name: Palm Isle, count: 2, on_map: 2, blocked: true}
