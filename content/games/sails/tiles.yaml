deck: tiles
cards:
  - {name: Anchorage, role: start}
  - {name: Harbor Palm, role: collectible, heading: north}
  - {name: Harbor Light, role: collectible, heading: north}
  - {name: Harbor Fort, role: collectible, heading: north}
  - {name: Harbor Volcano, role: collectible, heading: north}
  - {name: Harbor Village, role: collectible, heading: north}
  - {name: Open Sea, count: 19}
  - {name: Island, count: 2, blocked: true}
  - {name: Current, count: 2, icon: waves-arrow-up, heading: north, do: [{move: 1, toward: arrow}]}
  - {name: Whirlpool, count: 1, icon: rotate-right, do: [{turn: right}]}
