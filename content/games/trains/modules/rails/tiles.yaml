deck: tiles
cards:
  - name: Express Track
    count: 3
    on_map: 3
    icon: chevron-double-right
    exits: [east, west]
    heading: east
    do: [{if: {facing: arrow}, then: {slide: true}, else: {end_round: true}}]
    text: If the train enters **facing against the arrow**, **end the round**. Otherwise, **slide 1 more tile** the way you were going. As an exception, that tile acts too.
  - name: Safe Track
    count: 2
    on_map: 2
    icon: shield-check
    exits: [north, south, west]
    signs: {north: 0, west: 1}
  - {name: Circle Line, on_map: 1, icon: circle, exits: [south, west], enter_if: {gauge: switch, at_most: 0}}
  - {name: Plus Line, on_map: 1, icon: plus-thick, exits: [south, west], enter_if: {gauge: switch, at_least: 1}}
