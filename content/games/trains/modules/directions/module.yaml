format: 1
id: directions
name: Directions
text: A lever says whether the train goes forward, backward or nowhere at all.
icon: swap-vertical-bold
color: "#6a3fa0"
order: 3

gauges:
  - id: direction
    name: Direction
    min: -1
    max: 1
    start: 1
    icon: swap-vertical-bold
    color: "#6a3fa0"
    symbols: [arrow-down-bold, pause, arrow-up-bold]

always:
  - name: Backward
    icon: arrow-down-bold
    if: {gauge: direction, at_most: -1}
    while: [{inverted: moving}]
    text: "At :arrow-down-bold:, instructions move the train **the opposite way**. For each step, ignore the exit that it points at. It backs out by one with **no sign**, or else by one that **matches the switch now**. Then point it at the tile that it left."
  - name: Still
    icon: pause
    if: &still {gauge: direction, at_least: 0, at_most: 0}
    while: [{void: moving}]
    text: "At :pause:, instructions that move the train **do nothing**. Turning and throwing the switch still work."
  - name: Tea break
    icon: tea
    when: collect
    do: [{set: direction, to: 0}]
    text: "Taking a station sets the direction to :pause:."
  - name: Delay
    icon: clock-alert
    when: round-end
    if: {all: [*still, {count: collectibles, at_most: 0}]}
    do: [{damage: 1}]
    text: "A round that ends at :pause: costs **1 damage**, unless you took a station in it."
