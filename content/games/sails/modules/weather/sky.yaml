cards:
  - {name: Fair, count: 2, icon: weather-sunny, art: art/fair.svg, fit: fill, while: {shield: 1}}
  - name: Rainbow
    count: 2
    icon: looks
    art: art/rainbow.svg
    fit: fill
    when: collect
    do: {repair: 1}
  - name: Dead Calm
    count: 2
    icon: white-balance-sunny
    art: art/dead-calm.svg
    fit: fill
    while: {void: Sail}
  - {name: Fog, count: 2, icon: weather-fog, art: art/fog.svg, fit: fill, while: {blind: last-turn}}
  - {name: Gale, count: 2, icon: windsock, art: art/gale.svg, fit: fill, while: {doubled: Sail}}
  - name: Cyclone
    count: 2
    icon: weather-hurricane
    art: art/cyclone.svg
    fit: fill
    when: round-start
    do: {shift: wind, by: 1}
  - name: Thunderstorm
    count: 2
    icon: weather-lightning
    art: art/thunderstorm.svg
    fit: fill
    when: round-end
    if: {gauge: wind-strength, at_least: 2}
    do: {damage: 1}
