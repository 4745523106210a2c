deck: time
cards:
  # Blank
  - name: Smooth Ride
    icon: weather-sunny
    art: art/smooth-ride.svg
    fit: fill
  - name: Coffee Break
    icon: coffee
    art: art/coffee-break.svg
    fit: fill
  - name: Nice View
    icon: image-filter-hdr
    art: art/nice-view.svg
    fit: fill
  - name: Catnap
    icon: cat
    art: art/catnap.svg
    fit: fill
  - name: Sing-Along
    icon: music-note
    art: art/sing-along.svg
    fit: fill
  - name: Snack Time
    icon: food-apple
    art: art/snack-time.svg
    fit: fill
  - name: Daydream
    icon: cloud
    art: art/daydream.svg
    fit: fill

  # Offers
  - name: Pit Stop
    icon: wrench-clock
    pay: [{time: -3}]
    do: [{repair: 1}]
  - name: Cut Corners
    icon: content-cut
    pay: [{damage: 1}]
    do: [{time: 4}]
  - name: Compare Notes
    icon: notebook
    pay: [{time: -1}]
    do: [{show_hands: all}]
  - name: Conference Call
    icon: phone-in-talk
    pay: [{time: -2}]
    do: [{discuss: true}]
  - name: Supply Run
    icon: cart
    pay: [{time: -1}]
    do: [{draw: 1}]
  - name: Ask the Way
    icon: sign-direction
    pay: [{time: -1}]
    do: [{turn: any}]
  - name: Get a Tow
    icon: tow-truck
    pay: [{time: -2}]
    do: [{move: 1, toward: any}]
  - name: Insurance
    icon: umbrella
    pay: [{time: -1}]
    while: [{shield: 2}]
  - name: Slow Motion
    icon: tortoise
    pay: [{time: -2}]
    while: [{face_up: all}]
  - name: Look, No Hands
    icon: hand-wave
    kind: offer
    do: [{time: 2}]
    while: [{blind: last-turn}]
  - name: Back to Base
    icon: home
    kind: offer
    do: [{warp: start}]
  - name: Change of Pace
    icon: metronome
    kind: offer
    do: [{speedup: either}]
  - name: Local Knowledge
    icon: map-marker-question
    needs: gps
    pay: [{time: -1}]
    do: [{gps: no-penalty}]
  - name: Guided Tour
    icon: flag-triangle
    needs: gps
    pay: [{time: -1}]
    do: [{gps: bonus}]

  # Rules
  - name: No Loitering
    icon: sleep-off
    if: {count: moves, at_most: 1}
    do: [{time: -2}]
  - name: Express Delivery
    icon: package-variant-closed-check
    if: {count: collectibles, at_least: 1}
    do: [{time: 2}]
  - name: Paperwork
    icon: file-document-multiple
    if: {count: damage, at_least: 1}
    do: [{time: -1}]
  - name: Border Control
    icon: passport
    if: {standing: edge}
    do: [{time: -1}]
  - name: Stay the Course
    icon: compass
    if: {facing: same-way}
    do: [{time: 1}]
  - name: Long Haul
    icon: map-marker-distance
    if: {count: moves, at_least: 4}
    do: [{repair: 1}]
  - name: Matching Pair
    icon: cards-playing
    if: {twins: true}
    do: [{draw: 1}]
  - name: Rush Hour
    icon: car-multiple
    while: [{extra_slots: 2}]
  - name: Half Day
    icon: circle-half-full
    while: [{row_length: 3}]
  - name: Broad Daylight
    icon: white-balance-sunny
    while: [{open_hands: true}]
  - name: Nightfall
    icon: weather-night
    while: [{hidden_pile: true}]
  - name: Flying Start
    icon: rabbit
    while: [{twice: first}]

  # Events
  - name: Tailwind
    icon: weather-windy
    do: [{move: 1}]
  - name: Sudden Gust
    icon: weather-tornado
    do: [{choose: [{turn: left}, {turn: right}]}]
  - name: Wrong Way
    icon: arrow-u-down-left-bold
    do: [{turn: around}]
  - name: Spilled Drink
    icon: cup-off
    do: [{redraw: all}]
  - name: Hold-Up
    icon: boom-gate
    do: [{time: -2}]
  - name: Kind Stranger
    icon: hand-heart
    do: [{repair: 1}]
  - name: Toll Booth
    icon: cash
    do: [{choose: [{time: -1}, {speedup: add}]}]
  - name: Gremlins
    icon: ghost
    do: [{extra: pile}]
  - name: Brainwave
    icon: lightbulb-on
    do: [{extra: hand}]
