deck: action
cards:
  - {name: Whistle for Wind, icon: whistle, do: [{set: wind, to: any}]}
  - {name: Trim the Sails, icon: tune-vertical, do: [{set: wind-strength, to: any}]}
  - {name: Full Sail, icon: sail-boat, do: [{glide: wind}]}
  - {name: Tack, icon: arrow-decision, do: [{move: -1, toward: wind}]}
  - {name: Drop Anchor, icon: anchor, do: [{end_round: true}]}
  - {name: Send a Boat, icon: rowing, do: [{collect: 1}]}
  - {name: Fenders, icon: lifebuoy, when: played, while: [{immune: edge}, {immune: blocked}]}
