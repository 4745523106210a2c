# Cards that the players put into the row. Each card starts with '- name:'.
deck: vehicle
cards:
  - name: Long Haul
    count: 2               # How many copies. Without this line there is one.
    icon: fast-forward     # Any Material Design icon. Or a picture, like art: art/haul.png
    do: [{move: 3}]        # What it does. Its text and its diagram are made from this.

  # A card with the name of one in the base game replaces all of it, and count: 0 leaves it out.
  # `naivigation list $base` shows them all.
