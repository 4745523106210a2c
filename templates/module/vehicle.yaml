# These join the game's vehicle cards. A module can add to any deck, and to the tiles.
deck: vehicle
cards:
  - name: Recharge
    count: 4
    icon: battery-charging
    do: [{shift: battery, by: 3}]
