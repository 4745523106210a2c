deck: action
cards:
  - {name: Autoland, icon: airplane-landing, art: art/autoland.svg, fit: fill, do: [{collect: 1}]}
  - {name: Cleared to Climb, icon: altimeter, art: art/cleared-to-climb.svg, fit: fill, do: [{set: altitude, to: any}]}
  - {name: Hedgehop, icon: image-filter-hdr, art: art/hedgehop.svg, fit: fill, do: [{move: 2, jump: true, any_height: true}]}
  - {name: Round the World, icon: earth, art: art/round-the-world.svg, fit: fill, when: played, while: [{immune: wrap}]}
  - {name: Clear Skies, icon: weather-sunny, art: art/clear-skies.svg, fit: fill, when: played, while: [{ignore: all}]}
  - {name: Dive, icon: arrow-bottom-right-thick, art: art/dive.svg, fit: fill, do: [{shift: altitude, by: -1}, {move: 1}]}
