deck: vehicle
cards:
  - name: Patrol
    count: 4
    icon: alarm-light
    art: art/patrol.svg
    fit: fill
    do:
      - if: {near: police-car}
        then: {send: police-car, do: {move: -1, toward: vehicle}}
        else: {send: police-car, do: {move: 1, toward: vehicle}}
    text: If the Police Car is **next to** the car, it moves 1 tile **away**. Otherwise it moves 1 tile **closer**.
  - {name: Lock Doors, count: 4, icon: lock, art: art/lock-doors.svg, fit: fill, while: [{ignore: police-car}]}
