deck: passenger
cards:
  - {name: Mechanic, icon: wrench, art: art/mechanic.svg, fit: fill, to: airport-mesa, while: [no_repairs, {forbid: moving, slots: first}], reward: [{repair: 2}]}
  - {name: Professor, icon: school, art: art/professor.svg, fit: fill, to: airport-town, while: [{fill: outside-in}], reward: [{show_hands: all}, {draw: 1}]}
  - {name: Diva, icon: music-note, art: art/diva.svg, fit: fill, to: airport-town, while: [{turns: left}], reward: [{turn: any}]}
  - {name: Nervous Flyer, icon: emoticon-sick, art: art/nervous-flyer.svg, fit: fill, to: airport-lake, while: [{when: round-end, if: {gauge: altitude, at_least: 4}, do: {shift: altitude, by: -1}}], reward: [{repair: 1}]}
  - {name: Tourist, icon: camera, art: art/tourist.svg, fit: fill, to: airport-lake, while: [{when: round-end, if: {count: moves, at_least: 3}, do: {turn: around}}], reward: [{move: 1, toward: any, any_height: true}]}
  - {name: Banker, icon: briefcase, art: art/banker.svg, fit: fill, to: airport-town, while: [{must_play: moving, during: first-turn}], reward: [{from_now_on: {extra_hand: 1}}]}
  - {name: Baby, icon: baby-face, art: art/baby.svg, fit: fill, to: airport-forest, while: [{extra_hand: -1}], reward: [{next_round: {face_up: all}}]}
  - {name: Climber, icon: hiking, art: art/climber.svg, fit: fill, to: airport-summit, while: [{when: round-end, if: {gauge: altitude, at_most: 1}, do: {shift: altitude, by: 1}}], reward: [{set: altitude, to: any}]}
  - {name: Stunt Pilot, icon: star-shooting, art: art/stunt-pilot.svg, fit: fill, to: airport-mesa, while: [{doubled: Stunt}], reward: [{next_round: {immune: all}}]}
  - {name: Astronomer, icon: telescope, art: art/astronomer.svg, fit: fill, to: airport-summit, while: [{mirror: true}], reward: [{warp: any, within: 2}]}
  - {name: Chef, icon: chef-hat, art: art/chef.svg, fit: fill, to: airport-forest, while: [{forbid: turning, slots: ends}], reward: [{repair: 1}]}
  - {name: Sleepwalker, icon: sleep, art: art/sleepwalker.svg, fit: fill, to: airport-lake, while: [{skip: last}], reward: [{next_round: {open_hands: true}}]}
