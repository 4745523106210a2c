- name: Miners
  icon: pickaxe
  art: art/miners.svg
  fit: fill
  while: {as_long_as: {gauge: ore, at_most: 0}, then: {no_visits: true}}
  reward: [{shift: ore, by: -1}, {repair: 1}]
  text: |-
    You must **pay 1 ore** to take a planet.
    **Reward:** **Repair 1** damage.
- name: Jewellers
  icon: ring
  art: art/jewellers.svg
  fit: fill
  while: {as_long_as: {gauge: ore, at_most: 1}, then: {no_visits: true}}
  reward: [{shift: ore, by: -2}, {repair: 1}]
  text: |-
    You must **pay 2 ore** to take a planet.
    **Reward:** **Repair 1** damage.
- name: Builders
  icon: hard-hat
  art: art/builders.svg
  fit: fill
  while: {as_long_as: {gauge: ore, at_most: 0}, then: {no_visits: true}}
  reward: [{shift: ore, by: -1}, {turn: any}]
  text: |-
    You must **pay 1 ore** to take a planet.
    **Reward:** Turn to **any heading**.
- name: Collectors
  icon: magnify
  art: art/collectors.svg
  fit: fill
  while: {as_long_as: {gauge: ore, at_most: 1}, then: {no_visits: true}}
  reward: {draw: 1}
  text: |-
    You must **have 2 ore** to take a planet. You don't spend it.
    **Reward:** **Draw 1 card each**, past the hand limit.
- name: Doctors
  icon: medical-bag
  art: art/doctors.svg
  fit: fill
  while: {as_long_as: {gauge: ore, at_most: 0}, then: {no_visits: true}}
  reward: {repair: 1}
  text: |-
    You must **have 1 ore** to take a planet. You don't spend it.
    **Reward:** **Repair 1** damage.
- name: Librarians
  icon: book-open-variant
  art: art/librarians.svg
  fit: fill
  while: {as_long_as: {gauge: ore, at_most: 0}, then: {no_visits: true}}
  reward: [{shift: ore, by: -1}, {show_hands: all}]
  text: |-
    You must **pay 1 ore** to take a planet.
    **Reward:** **Show all hands**.
- name: Oddballs
  icon: dice-3
  art: art/oddballs.svg
  fit: fill
  while: {as_long_as: {slot: even}, then: {no_visits: true}}
  reward: {turn: any}
  text: |-
    A card in an **even slot** **can't** take a planet.
    **Reward:** Turn to **any heading**.
- name: Twins
  icon: dice-2
  art: art/twins.svg
  fit: fill
  while: {as_long_as: {slot: odd}, then: {no_visits: true}}
  reward: {turn: any}
  text: |-
    A card in an **odd slot** **can't** take a planet.
    **Reward:** Turn to **any heading**.
- name: Late Risers
  icon: sleep
  art: art/late-risers.svg
  fit: fill
  while: {as_long_as: {any: [{slot: 1}, {slot: 2}]}, then: {no_visits: true}}
  reward: {shift: ore, by: 1}
  text: |-
    A card in **slot 1 or 2** **can't** take a planet.
    **Reward:** Gain **1 ore**.
- name: Early Birds
  icon: alarm
  art: art/early-birds.svg
  fit: fill
  while: {as_long_as: {slot: last}, then: {no_visits: true}}
  reward: {draw: 1}
  text: |-
    The card in the **last slot** **can't** take a planet.
    **Reward:** **Draw 1 card each**, past the hand limit.
- name: Dancers
  icon: music
  art: art/dancers.svg
  fit: fill
  while: {must_play: turning, during: first-turn}
  reward: {turn: any}
  text: |-
    Whoever takes the **first turn** must play a card that **turns**, if able.
    **Reward:** Turn to **any heading**.
- name: Racers
  icon: flag-checkered
  art: art/racers.svg
  fit: fill
  while: {twice: first}
  reward: {shift: ore, by: 1}
  text: |-
    Carry out the **first slot twice**.
    **Reward:** Gain **1 ore**.
