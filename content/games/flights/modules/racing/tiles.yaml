deck: tiles
cards:
  - {name: Volcano, count: 1, on_map: 1, icon: volcano, do: [{damage: 1}, {set: altitude, to: any}]}
  - name: Skyscraper
    count: 1
    on_map: 1
    icon: office-building
    do: [{if: {gauge: altitude, at_most: 1}, then: lose, else: {turn: around}}]
  - name: Fireworks
    count: 2
    on_map: 2
    icon: firework
    do: [{reveal: 7}, {choose: [end_round, []]}]
    text: On entering, **turn up** all waiting instructions. Then you may **end the round**.
