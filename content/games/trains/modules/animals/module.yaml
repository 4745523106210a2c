format: 1
id: animals
name: Animals
text: Cows stand on the line. Don't hit one, but let them hurry you along.
icon: cow
color: "#4d7a1f"
order: 2
good_with: [directions]

figures:
  - name: Cow
    count: 3
    start: cattle-crossing
    art: art/cow.svg
    icon: cow
    color: "#4d7a1f"
    do: [{remove: this}, {damage: 1}]

always:
  - name: Hurry past
    icon: run-fast
    when: instruction
    if: {near: cow}
    do: [{choose: [{move: 1}, []]}]
    text: After each instruction, if the train is **next to a Cow**, whoever played that card may move the train **1 tile forward**.
