deck: vehicle
cards:
  - {name: Fly, count: 12, icon: arrow-up-bold, do: [{move: 1}]}
  - {name: Stunt, count: 9, icon: star-shooting, do: [{move: 1, any_height: true}]}
  - {name: Bank Left, count: 7, icon: arrow-left-top-bold, do: [{turn: left}]}
  - {name: Bank Right, count: 7, icon: arrow-right-top-bold, do: [{turn: right}]}
  - name: Elevator
    count: 7
    icon: swap-vertical-bold
    do: [{if: {slot: odd}, then: {shift: altitude, by: 1}, else: {shift: altitude, by: -1}}]
  - name: Trim
    count: 5
    icon: tune-vertical
    do: [{choose: [{shift: altitude, by: 1}, {shift: altitude, by: -1}]}]
