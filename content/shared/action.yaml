deck: action
cards:
  # Played face up: these help while the row is still being filled.
  - name: Open Book
    icon: book-open-page-variant
    when: played
    do: [{show_hands: all}]
  - name: Sneak Peek
    icon: eye
    when: played
    do: [{reveal: 2}]
  - name: Fresh Start
    icon: broom
    when: played
    do: [{redraw: all}]
  - name: Stock Up
    icon: basket-plus
    when: played
    do: [{draw: 1}]
  - name: Huddle
    icon: account-group
    when: played
    do: [{discuss: true}]
  - name: Headlights
    icon: car-light-high
    when: played
    while: [{face_up: all}]
  - name: Airbags
    icon: airbag
    when: played
    while: [{shield: 2}]

  # Editing the row
  - name: Switcheroo
    icon: swap-horizontal
    do: [{swap: any}]
  - name: Topsy-Turvy
    icon: rotate-3d-variant
    do: [{reorder: reverse}]
  - name: Not Yet
    icon: timer-pause
    do: [{reorder: first-to-last}]
  - name: Jump the Queue
    icon: run-fast
    do: [{reorder: last-to-first}]
  - name: Veto
    icon: cancel
    do: [{cancel: any}]
  - name: Second Thoughts
    icon: head-lightbulb
    do: [{replace: any}]
  - name: Double Down
    icon: chevron-double-right
    do: [{double: next}]
  - name: Opposite Day
    icon: yin-yang
    do: [{invert: any}]

  # One more card
  - name: Encore
    icon: replay
    do: [{repeat: previous}]
  - name: From the Top
    icon: skip-backward
    do: [{repeat: first}]
  - name: Hidden Ace
    icon: cards-playing-spade
    do: [{extra: hand}]
  - name: Lucky Dip
    icon: clover
    do: [{extra: pile}]

  # Getting out of trouble
  - name: Oops
    icon: undo-variant
    do: [{rewind: instruction}]
  - name: Just a Dream
    icon: sleep
    do: [{rewind: round}]
  - name: Duct Tape
    icon: bandage
    do: [{repair: 1}]
  - name: Overhaul
    icon: hammer-wrench
    do: [{repair: 2}, {next_round: [{blind: first-turn}]}]
  - name: Nudge
    icon: arrow-all
    do: [{move: 1, toward: any}]
  - name: Pirouette
    icon: rotate-360
    do: [{turn: any}]
  - name: Homing Beacon
    icon: home-map-marker
    do: [{warp: start}]

  # With the other expansions
  - name: Recalculating
    icon: map-search
    needs: gps
    when: played
    do: [{gps: redraw}]
  - name: Off the Grid
    icon: map-marker-off
    needs: gps
    do: [{gps: no-penalty}]
  - name: Close Enough
    icon: map-marker-check
    needs: gps
    do: [{gps: bonus}]
  - name: Overtime
    icon: clock-plus
    needs: time
    do: [{time: 3}]
