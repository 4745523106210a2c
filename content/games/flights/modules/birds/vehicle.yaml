deck: vehicle
cards:
  - name: Horn
    count: 4
    icon: bugle
    art: art/horn.svg
    fit: fill
    do: [{this_round: [{ignore: flock}, {ignore: airship}]}, {choose: [{move: 1}, []]}]
    text: For the rest of the round, the **Flock** and the **Airship** have **no effect**. You may move **1 tile forward**.
