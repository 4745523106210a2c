# Eight patterns, each in its four rotations, so that no direction is better than another.
deck: gps
cards:
  - name: Onward
    icon: arrow-up-bold-circle
    good: [ahead-left, ahead, ahead-right]
    bad: [behind-right, behind, behind-left]
    bonus: [{draw: 1}]
    penalty: [{damage: 1}]
  - name: Keep Right
    icon: arrow-right-bold-circle
    good: [ahead-right, right, behind-right]
    bad: [behind-left, left, ahead-left]
    bonus: [{next_round: [{face_up: first}]}]
    penalty: [{turn: left}]
  - name: Missed the Exit
    icon: arrow-u-down-left
    good: [behind-right, behind, behind-left]
    bad: [ahead-left, ahead, ahead-right]
    bonus: [{repair: 1}]
    penalty: [{next_round: [{hand_limit: 2}]}]
  - name: Keep Left
    icon: arrow-left-bold-circle
    good: [behind-left, left, ahead-left]
    bad: [ahead-right, right, behind-right]
    bonus: [{show_hands: all}]
    penalty: [{next_round: [{mirror: true}]}]
  - name: Fast Lane
    icon: highway
    good: [ahead, ahead-right, right]
    bad: [behind, left]
    bonus: [{extra: hand}]
    penalty: [{next_round: [{extra_slots: 1}]}]
  - name: Service Area
    icon: gas-station
    good: [right, behind-right, behind]
    bad: [left, ahead]
    bonus: [{repair: 1}]
    penalty: [{redraw: all}]
  - name: Lost Luggage
    icon: bag-checked
    good: [behind, behind-left, left]
    bad: [ahead, right]
    bonus: [{next_round: [{hand_limit: 4}]}]
    penalty: [{next_round: [{late_draw: true}]}]
  - name: Lookout Point
    icon: binoculars
    good: [left, ahead-left, ahead]
    bad: [right, behind]
    bonus: [{next_round: [{open_hands: true}]}]
    penalty: [{damage: 1}]
  - name: Straight and Narrow
    icon: road-variant
    good: [ahead, behind]
    bad: [ahead-right, right]
    bonus: [{next_round: [{shield: 1}]}]
    penalty: [{damage: 1}]
  - name: Side Streets
    icon: arrow-left-right-bold
    good: [right, left]
    bad: [behind-right, behind]
    bonus: [{turn: any}]
    penalty: [{next_round: [{fill: outside-in}]}]
  - name: Tightrope
    icon: human-handsup
    good: [behind, ahead]
    bad: [behind-left, left]
    bonus: [{discuss: true}]
    penalty: [{next_round: [{blind: first-turn}]}]
  - name: Sidestep
    icon: shoe-sneaker
    good: [left, right]
    bad: [ahead-left, ahead]
    bonus: [{move: 1, toward: any}]
    penalty: [{turn: around}]
  - name: Scenic Route
    icon: pine-tree
    good: [ahead-left, ahead-right]
    bad: [behind, left]
    bonus: [{repair: 1}]
    penalty: [{next_round: [{fill: left-to-right}]}]
  - name: Picnic Spot
    icon: table-picnic
    good: [ahead-right, behind-right]
    bad: [left, ahead]
    bonus: [{draw: 2}]
    penalty: [{next_round: [{skip: first}]}]
  - name: Memory Lane
    icon: camera
    good: [behind-right, behind-left]
    bad: [ahead, right]
    bonus: [{show_hands: all}]
    penalty: [{next_round: [{order: right-to-left}]}]
  - name: Postcard View
    icon: postage-stamp
    good: [behind-left, ahead-left]
    bad: [right, behind]
    bonus: [{next_round: [{face_up: odd}]}]
    penalty: [{damage: 1}]
  - name: Narrow Pass
    icon: image-filter-hdr
    good: [ahead, ahead-right]
    bad: [right, behind-right, ahead-left]
    bonus: [{repair: 1}]
    penalty: [{damage: 1}]
  - name: Hairpin
    icon: arrow-u-right-bottom
    good: [right, behind-right]
    bad: [behind, behind-left, ahead-right]
    bonus: [{turn: any}]
    penalty: [{next_round: [{twice: last}]}]
  - name: Back Door
    icon: door-open
    good: [behind, behind-left]
    bad: [left, ahead-left, behind-right]
    bonus: [{extra: hand}]
    penalty: [{next_round: [{hidden_pile: true}]}]
  - name: Blind Corner
    icon: eye-off
    good: [left, ahead-left]
    bad: [ahead, ahead-right, behind-left]
    bonus: [{next_round: [{face_up: ends}]}]
    penalty: [{next_round: [{autopilot: first}]}]
  - name: Detour
    icon: directions-fork
    good: [right, behind, left]
    bad: [ahead-left, ahead-right]
    bonus: [{speedup: either}]
    penalty: [{damage: 1}]
  - name: Danger Zone
    icon: alert-octagon
    good: [behind, left, ahead]
    bad: [ahead-right, behind-right]
    bonus: [{next_round: [{shield: 2}]}]
    penalty: [{damage: 2}]
  - name: No Way Back
    icon: bridge
    good: [left, ahead, right]
    bad: [behind-right, behind-left]
    bonus: [{draw: 1}]
    penalty: [{next_round: [{no_repairs: true}]}]
  - name: Mystery Tour
    icon: help-rhombus
    good: [ahead, right, behind]
    bad: [behind-left, ahead-left]
    bonus: [{show_hands: all}]
    penalty: [{extra: pile}]
  - name: Four Corners
    icon: crop-free
    good: [ahead-right, behind-right, behind-left, ahead-left]
    bad: [ahead, right]
    bonus: [{turn: any}]
    penalty: [{speedup: add}]
  - name: Zigzag
    icon: chart-line-variant
    good: [behind-right, behind-left, ahead-left, ahead-right]
    bad: [right, behind]
    bonus: [{repair: 1}]
    penalty: [{next_round: [{order: odd-first}]}]
  - name: Slalom
    icon: ski
    good: [behind-left, ahead-left, ahead-right, behind-right]
    bad: [behind, left]
    bonus: [{next_round: [{open_hands: true}]}]
    penalty: [{next_round: [{chooser: lot}]}]
  - name: Stepping Stones
    icon: dots-square
    good: [ahead-left, ahead-right, behind-right, behind-left]
    bad: [left, ahead]
    bonus: [{draw: 1}]
    penalty: [{next_round: [{fill: adjacent}]}]
  - name: Minefield
    icon: mine
    good: [ahead-left, ahead, right]
    bad: [ahead-right, behind-right, behind, behind-left]
    bonus: [{repair: 2}]
    penalty: [{damage: 1}]
  - name: Treasure Map
    icon: treasure-chest
    good: [ahead-right, right, behind]
    bad: [behind-right, behind-left, left, ahead-left]
    bonus: [{discuss: true}]
    penalty: [{next_round: [{forbid: moving, slots: first}]}]
  - name: Shortcut
    icon: timer-outline
    needs: time
    good: [behind-right, behind, left]
    bad: [behind-left, ahead-left, ahead, ahead-right]
    bonus: [{time: 2}]
    penalty: [{next_round: [{fill: right-to-left}]}]
  - name: Gridlock
    icon: traffic-light
    needs: time
    good: [behind-left, left, ahead]
    bad: [ahead-left, ahead-right, right, behind-right]
    bonus: [{move: 1, toward: any}]
    penalty: [{time: -2}]
