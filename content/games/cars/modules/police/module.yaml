format: 1
id: police
name: Police
text: A police car closes in each time that you break the law.
icon: police-badge
color: "#1d4fa8"
order: 3

rules: {health: 7}

figures:
  - {name: Police Car, start: far, art: art/police-car.svg, icon: car-emergency, color: "#1d4fa8", do: [{lose: true}]}

always:
  - name: Off the road
    icon: grass
    when: off-road
    do: &closer [{send: police-car, do: {move: 1, toward: vehicle}}]
  - name: Through the cones
    icon: traffic-cone
    when: step
    if: {near: roadworks, within: 0}
    do: *closer
    text: Whenever the car enters **Roadworks**, the Police Car moves **1 tile** toward it.
