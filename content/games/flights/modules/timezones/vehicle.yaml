deck: vehicle
cards:
  - name: Chase the Sun
    count: 4
    icon: weather-sunset
    art: art/chase-the-sun.svg
    fit: fill
    do: [{shift: clock, by: -1}, {move: 1}]
