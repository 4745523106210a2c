# Handicaps. Each damage uncovers one, and it stays in force.
deck: health
cards:
  - name: Slow Start
    icon: snail
    while: [{opening: last}]     # A rule that lasts. Bots play by it.

  # A card with only `text` prints as typed, and bots ignore it. Try this one:
  # - name: Eyes Shut
  #   icon: eye-off
  #   text: "Keep your eyes **shut** until your next turn."
