deck: time
cards:
  # Offers
  - {name: Wait for the Wind, icon: compass-rose, pay: [{time: -1}], do: [{set: wind, to: any}]}
  - {name: Reef the Sails, icon: tune-vertical, pay: [{time: -1}], do: [{set: wind-strength, to: any}]}
  - {name: Harbor Pilot, icon: account-tie-hat, pay: [{time: -4}], do: [{collect: 1}]}
  - {name: Heave To, icon: anchor, pay: [{set: wind-strength, to: 0}], while: [{face_up: all}]}

  # Rules
  - {name: Slack Water, icon: waves, while: [{ignore: all}]}
  - {name: Trade Wind, icon: windsock, while: [{void: Wind Shift}]}
  - {name: Shipyard, icon: hammer-wrench, if: {count: collectibles, at_least: 1}, do: [{repair: 1}]}

  # Events
  - {name: Compass Spin, icon: compass-off, do: [{set: wind, to: random}]}
  - {name: Lull, icon: weather-sunny, do: [{shift: wind-strength, by: -1}]}
  - {name: Spring Tide, icon: waves-arrow-right, do: [{move: 1, toward: wind}]}
