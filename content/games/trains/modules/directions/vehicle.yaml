deck: vehicle
cards:
  - name: Power
    count: 8
    icon: lightning-bolt
    art: art/power.svg
    fit: fill
    do: [{set: direction, to: any}]
    text: "Set the **direction** to :arrow-down-bold:, :pause: or :arrow-up-bold:."
