format: 1
id: extras
name: Extras
text: Action and time cards about orbits, asteroids and wormholes.
icon: cards
order: 4
needs: [actions, time]
