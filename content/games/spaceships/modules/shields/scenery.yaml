scenes:
  meteor-swarm: [scene: space, {art: art/meteor-swarm.svg, size: 92}, scene: sparkles]
  ion-storm: [scene: space, {art: art/ion-storm.svg, size: 90}, scene: sparkles]
