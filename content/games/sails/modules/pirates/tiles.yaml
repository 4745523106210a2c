deck: tiles
cards:
  - name: Pirate Haven
    on_map: 1
    do: [{repair: 2}, {clear: here}]
    text: "On entering, raid it: **repair 2** damage, then **replace this tile** from the tile deck. No more Pirates will come."
