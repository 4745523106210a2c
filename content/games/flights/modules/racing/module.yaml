format: 1
id: racing
name: Racing
text: Faster flying, sharper turns and a dangerous course.
icon: flag-checkered
order: 1
good_with: [fuel]
color: "#c2410c"
