format: 1
id: treasures
name: Treasures
text: Old maps tell of riches, for a crew that comes into the right harbor in the right way.
icon: treasure-chest
color: "#9a5b0c"

decks:
  - {id: treasure, name: Treasure, icon: treasure-chest, color: "#9a5b0c", reshuffle: false}

always:
  - when: setup
    do: {times: 3, do: {flip: treasure}}
    text: Turn up **3 Treasure cards**.
