format: 1
id: extras
name: Extras
text: Action and time cards about gears, roads and traffic.
icon: cards
order: 5
rules: {time: 18}
needs: [actions, time]
