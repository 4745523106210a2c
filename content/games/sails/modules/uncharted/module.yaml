format: 1
id: uncharted
name: Uncharted
text: Nobody knows where the harbors are. The map grows as you sail.
icon: map-search
color: "#6b4f1d"
order: 5
good_with: [weather, slipstreams]

rules: {rows: 7, columns: 7, spares: 9, uncharted: 4}

always:
  - name: Land ho
    icon: binoculars
    when: step
    do: {chart: near}
    text: Whenever the ship enters a tile, even on a Current, **lay a tile** from the chart pile on each empty place **next to the ship**, clockwise from north. Each tile's top points away from the ship. Do this **before** the tile that you entered acts.
