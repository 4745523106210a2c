deck: vehicle
cards:
  - {name: Fly, count: 13, icon: arrow-up-bold, do: [{move: 1}]}
  - {name: Bank Left, count: 6, icon: arrow-left-top-bold, do: [{turn: left}]}
  - {name: Bank Right, count: 6, icon: arrow-right-top-bold, do: [{turn: right}]}
  - name: Elevator
    count: 10
    icon: swap-vertical-bold
    do: [{if: {slot: odd}, then: {shift: altitude, by: 1}, else: {shift: altitude, by: -1}}]
  - {name: Stunt, count: 5, icon: star-shooting, do: [{move: 1, any_height: true}]}
