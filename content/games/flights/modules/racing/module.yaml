format: 1
id: racing
name: Racing
text: Faster flying, sharper turns and a dangerous course.
icon: flag-checkered
color: "#c2410c"
