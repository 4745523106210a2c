deck: vehicle
cards:
  - {name: Afterburner, count: 4, icon: fire, art: art/afterburner.svg, fit: fill, do: [{move: 2}]}
  - {name: Backflip, count: 3, icon: arrow-u-down-left-bold, art: art/backflip.svg, fit: fill, do: [{turn: around}]}
  - name: Repair
    count: 3
    icon: wrench
    art: art/repair.svg
    fit: fill
    do:
      - if: {any: [{count: collectibles, at_least: 1}, {near: start, within: 0}]}
        then: {repair: 1}
        else: end_round
    text: "**Repair 1** damage if you **took an airport** this round or are over the **Airfield**. Otherwise **end the round**."
