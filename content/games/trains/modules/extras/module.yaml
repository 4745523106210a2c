format: 1
id: extras
name: Extras
text: Action and time cards about points, signals and timetables.
icon: cards
order: 5
needs: [actions, time]
rules: {actions: 5}
