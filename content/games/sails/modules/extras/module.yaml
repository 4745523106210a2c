format: 1
id: extras
name: Extras
text: Action and time cards about wind, tides and harbors.
icon: cards
order: 6
needs: [actions, time]
