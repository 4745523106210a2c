deck: vehicle
cards:
  - name: Wildlife
    count: 6
    icon: cow
    art: art/wildlife.svg
    fit: fill
    do: [{send_one: cow, do: {move: 1, toward: any}}]
    text: Move **one Cow 1 tile**, in any direction.
  - name: Whistle
    count: 3
    icon: bullhorn
    art: art/whistle.svg
    fit: fill
    do: [{send: cow, do: {if: {near: vehicle, within: 2}, then: {move: -1, toward: vehicle}}}]
    text: Each Cow **within 2 steps** of the train moves **1 tile away** from it.
