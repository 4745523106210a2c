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

always:
  - name: Closed airports
    icon: weather-night
    if:
      any:
        - all: [{gauge: clock, at_least: 4}, {near: airport-lake, within: 0}]
        - all: [{gauge: clock, at_least: 5}, {near: airport-town, within: 0}]
        - all: [{gauge: clock, at_least: 5}, {near: airport-forest, within: 0}]
        - all: [{gauge: clock, at_least: 6}, {near: airport-mesa, within: 0}]
        - all: [{gauge: clock, at_least: 7}, {near: airport-summit, within: 0}]
    while: [no_visits]
    text: An airport closes when the clock reaches **its height plus 3**. Until the clock is lower again, you fly over it and **can't take it**.
  - name: Changing zones
    icon: earth
    when: step
    do:
      - {if: {facing: east}, then: {shift: clock, by: 1}}
      - {if: {facing: west}, then: {shift: clock, by: -1}}
    text: As the plane enters a tile **facing east**, raise the clock by 1. **Facing west**, lower it by 1. Only then see whether an airport there is open.
  - name: Time flies
    icon: clock-fast
    when: round-end
    do: [{if: {gauge: clock, at_least: 7}, then: {set: clock, to: 0}, else: {shift: clock, by: 1}}]
    text: After each round, **raise the clock** by 1. If it is at 7 already, a new day begins at 0.
  - name: A night's rest
    icon: bed
    when: collect
    do: [{if: {gauge: clock, at_most: 1}, then: {repair: 1}}, {set: clock, to: 0}]
    text: When you take an airport, **repair 1** damage if the **clock is 1 or less**. Then, in any case, **set the clock to 0**.
