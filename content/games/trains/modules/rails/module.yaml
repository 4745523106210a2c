format: 1
id: rails
name: Rails
text: Track that speeds you up, keeps you safe, or bars your way.
icon: fence
color: "#a8431c"
order: 1
good_with: [leaders]

always:
  - name: Safe Track
    icon: shield-check
    if: {near: safe-track, within: 0}
    while: [{immune: all}]
    text: While the train is on **Safe Track**, you take **no damage**, unless you chose it.
