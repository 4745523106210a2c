- name: Commuter
  icon: train
  art: art/commuter.svg
  fit: fill
  to: station
  when: instruction
  while: {when: round-end, if: {count: moves, at_most: 0}, do: {damage: 1}}
  reward: {repair: 2}
- name: Cellist
  icon: train
  art: art/cellist.svg
  fit: fill
  to: station
  when: instruction
  while: {extra_hand: -1}
  reward: {repair: 2}
- name: Dog Walker
  icon: train
  art: art/dog-walker.svg
  fit: fill
  to: station
  when: instruction
  while: {blind: first-turn}
  reward: {repair: 2}
- name: Racing Driver
  icon: train
  art: art/racing-driver.svg
  fit: fill
  to: station
  when: instruction
  while: {doubled: Shift Up}
  reward: [{repair: 1}, {set: gear, to: any}]
- name: Tourist
  icon: bed
  art: art/tourist.svg
  fit: fill
  to: hotel
  when: instruction
  while: {forbid: moving, slots: first}
  reward: [{repair: 1}, {turn: any}]
- name: Pastry Chef
  icon: bed
  art: art/pastry-chef.svg
  fit: fill
  to: hotel
  when: instruction
  while: {when: bump, do: {damage: 1}}
  reward: {repair: 2}
- name: Instructor
  icon: bed
  art: art/instructor.svg
  fit: fill
  to: hotel
  when: instruction
  while: {forbid: turning, slots: ends}
  reward: [{set: gear, to: any}, {turn: any}]
- name: Night Nurse
  icon: bed
  art: art/night-nurse.svg
  fit: fill
  to: hotel
  when: instruction
  while: {skip: last}
  reward: {repair: 2}
- name: Grandma
  icon: movie-open
  art: art/grandma.svg
  fit: fill
  to: cinema
  when: instruction
  while: {void: Floor It}
  reward: {repair: 1}
- name: Film Star
  icon: movie-open
  art: art/film-star.svg
  fit: fill
  to: cinema
  when: instruction
  while: {hidden_pile: true}
  reward: [{repair: 1}, {show_hands: all}]
- name: Magician
  icon: movie-open
  art: art/magician.svg
  fit: fill
  to: cinema
  when: instruction
  while: {mirror: true}
  reward: [{repair: 1}, {move: 1, toward: any}]
- name: Little Brother
  icon: movie-open
  art: art/little-brother.svg
  fit: fill
  to: cinema
  when: instruction
  while: {forbid: gauge, slots: odd}
  reward: [{repair: 1}, {draw: 1}]
