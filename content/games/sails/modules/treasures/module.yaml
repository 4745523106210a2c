format: 1
id: treasures
name: Treasures
text: Old maps tell of riches, for a crew that comes into the right harbor in the right way.
icon: treasure-chest
color: "#9a5b0c"
order: 2
good_with: [pirates, weather]

decks:
  - {id: loot, name: Loot, icon: treasure-chest, color: "#9a5b0c", reshuffle: false}

always:
  - when: setup
    do: {times: 3, do: {flip: loot}}
    text: Turn up **3 Loot cards**, and put the rest away.

sentences:
  module-deck-cargo: Each face-up card asks for a way of taking a harbor. Take one in that way, **earn its reward at once**, and turn the card face down. One harbor can earn several, from left to right.
  example-deliver: That earns the { $card }.
