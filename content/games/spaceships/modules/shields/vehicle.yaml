deck: vehicle
cards:
  - name: Shield
    count: 6
    icon: shield-half-full
    art: art/shield.svg
    fit: fill
    do: [{shift: shield}]
    text: "**Raise the shield**, or **lower it** if it is up."
  - {name: Hyperjump, count: 4, icon: debug-step-over, do: [{move: 2, jump: true}]}
