deck: vehicle
cards:
  - {extends: full-steam, count: 7}
  - {extends: express, count: 2}

  - name: Mail or Milk
    count: 3
    icon: chevron-double-right
    art: art/mail-or-milk.svg
    fit: fill
    do: {send_one: [mail-train, milk-train], do: {move: 2}}
    text: Move the **Mail Train** or the **Milk Train** 2 tiles forward.
  - name: Grain or Coal
    extends: mail-or-milk
    art: art/grain-or-coal.svg
    do: {send_one: [grain-train, coal-train], do: {move: 2}}
    text: Move the **Grain Train** or the **Coal Train** 2 tiles forward.
  - name: Mail or Grain
    extends: mail-or-milk
    art: art/mail-or-grain.svg
    do: {send_one: [mail-train, grain-train], do: {move: 2}}
    text: Move the **Mail Train** or the **Grain Train** 2 tiles forward.
  - name: Milk or Coal
    extends: mail-or-milk
    art: art/milk-or-coal.svg
    do: {send_one: [milk-train, coal-train], do: {move: 2}}
    text: Move the **Milk Train** or the **Coal Train** 2 tiles forward.
  - name: Mail or Coal
    extends: mail-or-milk
    art: art/mail-or-coal.svg
    do: {send_one: [mail-train, coal-train], do: {move: 2}}
    text: Move the **Mail Train** or the **Coal Train** 2 tiles forward.
  - name: Milk or Grain
    extends: mail-or-milk
    art: art/milk-or-grain.svg
    do: {send_one: [milk-train, grain-train], do: {move: 2}}
    text: Move the **Milk Train** or the **Grain Train** 2 tiles forward.

  - name: Shunt
    count: 4
    icon: chevron-right
    art: art/shunt.svg
    fit: fill
    do: {send_one: &any [mail-train, milk-train, grain-train, coal-train], do: {move: 1}}
    text: Move **any one goods train** 1 tile forward.
  - name: Run Round
    count: 9
    icon: arrow-u-left-bottom-bold
    art: art/run-round.svg
    fit: fill
    do: {choose: [{send_one: *any, do: {turn: around}}, {turn: around}]}
    text: Turn **one goods train** around, or **your own train**.
