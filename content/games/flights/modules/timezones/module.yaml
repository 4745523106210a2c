format: 1
id: timezones
name: Timezones
text: Airports close for the night, and flying west turns the clock back.
icon: clock-time-four
order: 5
good_with: [racing]
color: "#5b3fa8"

gauges:
  - {id: clock, name: Clock, max: 7, start: 0, icon: clock-time-four, color: "#5b3fa8"}

figures:
  - name: Closes at 3
    art: art/closes-at-3.svg
    fit: fill
    color: "#5b3fa8"
    start: collectible
    when: collect
    if: &landed {near: vehicle, within: 0}
    do: [{remove: this}]
    text: Its airport is closed from **3** on.
  - name: Closes at 4
    count: 2
    art: art/closes-at-4.svg
    fit: fill
    color: "#5b3fa8"
    start: collectible
    when: collect
    if: *landed
    do: [{remove: this}]
    text: Its airport is closed from **4** on.
  - name: Closes at 6
    count: 2
    art: art/closes-at-6.svg
    fit: fill
    color: "#5b3fa8"
    start: collectible
    when: collect
    if: *landed
    do: [{remove: this}]
    text: Its airport is closed from **6** on.

always:
  - name: Closed airports
    icon: weather-night
    if:
      any:
        - all: [{near: closes-at-3, within: 0}, {gauge: clock, at_least: 3}]
        - all: [{near: closes-at-4, within: 0}, {gauge: clock, at_least: 4}]
        - all: [{near: closes-at-6, within: 0}, {gauge: clock, at_least: 6}]
    while: [no_visits]
    text: You can fly over a closed airport as usual, but you **can't take it**.
  - name: Changing zones
    icon: earth
    when: step
    do:
      - {if: {facing: east}, then: {shift: clock, by: 1}}
      - {if: {facing: west}, then: {shift: clock, by: -1}}
    text: As the plane enters a tile **facing east**, raise the clock by 1. **Facing west**, lower it by 1.
  - name: Time flies
    icon: clock-fast
    when: round-end
    do: [{if: {gauge: clock, at_least: 7}, then: {set: clock, to: 0}, else: {shift: clock, by: 1}}]
    text: After each round, **raise the clock** by 1. If it is at 7 already, a new day begins at 0.
  - name: A night's rest
    icon: bed
    when: collect
    do: [{set: clock, to: 0}]
    text: When you take an airport, remove its sign and **set the clock to 0**.
