deck: vehicle
cards:
  - name: Front
    count: 8
    icon: weather-cloudy-arrow-right
    art: art/front.svg
    fit: fill
    do: [{flip: sky}]
    text: "**Turn up a new Sky card**. It takes the old one's place at once."
  - {name: Longboat, count: 4, icon: rowing, art: art/longboat.svg, fit: fill, do: [{move: 1}]}
