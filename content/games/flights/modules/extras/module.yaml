format: 1
id: extras
name: Extras
text: Action and time cards that only a plane could use.
icon: cards
order: 6
needs: [actions, time]
