deck: vehicle
cards:
  - name: Horn
    count: 4
    icon: bugle
    art: art/horn.svg
    fit: fill
    while: [{ignore: flock}, {ignore: airship}]
    text: For the rest of the round, meeting the **Flock** or the **Airship** has **no effect**.
