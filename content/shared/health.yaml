# The gentle ones are all dealt together, so no two of them may clash.
deck: health
cards:
  # Where cards may go
  - name: By the Book
    icon: book-open-variant
    while: [{fill: left-to-right}]
  - name: Back to Front
    icon: page-first
    while: [{fill: right-to-left}]
  - name: Closing In
    icon: arrow-collapse-horizontal
    while: [{fill: outside-in}]
  - name: Tailgating
    gentle: true
    icon: link-variant
    while: [{fill: adjacent}]
  - name: Elbow Room
    icon: arrow-expand-horizontal
    while: [{fill: apart}]
  - name: Middle Seat
    icon: seat-passenger
    while: [{opening: middle}]
  - name: Cold Start
    gentle: true
    icon: snowflake
    while: [{forbid: moving, slots: first}]
  - name: Stiff Steering
    gentle: true
    icon: steering-off
    while: [{forbid: turning, slots: last}]

  # What must be played
  - name: Lead Foot
    icon: shoe-print
    while: [{must_play: moving, during: first-turn}]
  - name: Late Swerve
    icon: sign-caution
    while: [{must_play: turning, during: last-turn}]
  - name: Butterfingers
    icon: dice-multiple
    while: [{blind: first-turn}]
  - name: Autopilot
    icon: robot
    while: [{autopilot: last}]

  # Hands
  - name: Cramped Cabin
    gentle: true
    icon: cards
    while: [{hand_limit: 2}]
  - name: Slow Service
    icon: snail
    while: [{late_draw: true}]
  - name: Fogged Up
    icon: weather-fog
    while: [{hidden_pile: true}]
  - name: Souvenir Clutter
    gentle: true
    icon: bag-suitcase
    when: collect
    do: [{redraw: all}]
  - name: Déjà Vu
    gentle: true
    icon: content-duplicate
    id: deja-vu
    if: {twins: true}
    do: [{redraw: own}]

  # The row
  - name: Short Fuse
    gentle: true
    icon: bomb
    while: [{row_length: 4}]
  - name: Overloaded
    icon: weight
    while: [{extra_slots: 1}]
  - name: Overconfidence
    icon: emoticon-cool
    when: collect
    do: [{speedup: add}]
  - name: Hindsight
    icon: history
    while: [{order: right-to-left}]
  - name: Misfire
    icon: engine-off
    while: [{order: odd-first}]
  - name: Loose Wire
    gentle: true
    icon: power-plug-off
    while: [{skip: 2}]
  - name: Hiccups
    icon: repeat
    while: [{twice: middle}]
  - name: Crossed Wires
    icon: swap-horizontal-bold
    while: [{mirror: true}]

  # Who decides
  - name: Back-Seat Driver
    gentle: true
    icon: bullhorn
    while: [{chooser: next-player}]
  - name: Control Freak
    gentle: true
    icon: crown
    while: [{start_player: stays}]
  - name: Musical Chairs
    icon: music
    while: [{start_player: lot}]

  # Damage that careful driving avoids
  - name: Rust
    icon: water-alert
    if: {count: moves, at_most: 0}
    do: [{damage: 1}]
  - name: Dizzy Spell
    icon: emoticon-sick
    if: {count: turns, at_least: 3}
    do: [{damage: 1}]
