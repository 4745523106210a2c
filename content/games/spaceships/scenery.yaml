pawn: art/rocket.svg
cover: art/cover.svg
default: space

scenes:
  space:
    - ground: "#1a1c4b"
    - scatter: [art/nebula-blue.svg, art/nebula-violet.svg, art/nebula-blue.svg, art/nebula-teal.svg, art/nebula-rose.svg]
      count: 3
      size: [35, 85]
      turn: any
      overlap: true
    - {scatter: [art/stars-1.svg, art/stars-2.svg, art/stars-3.svg, art/stars-4.svg], count: 1, size: 100, overlap: true}
  sparkles:
    - {scatter: art/sparkle.svg, count: 4, size: [3, 6]}

  open-space:
    - scene: space
    - scatter:
        - art/plough.svg
        - art/comet.svg
        - art/galaxy.svg
        - art/satellite.svg
        - art/crown.svg
        - art/astronaut.svg
        - art/galaxy.svg
        - art/kite.svg
        - art/saucer.svg
      count: 1
      size: [22, 30]
      turn: any
    - scene: sparkles
  launch-pad: [scene: space, {art: art/launch-pad.svg, size: 88}, scene: sparkles]

  planet-amber: [scene: space, {art: art/planet-amber.svg, size: 98}, scene: sparkles]
  planet-azure: [scene: space, {art: art/planet-azure.svg, size: 98}, scene: sparkles]
  planet-ember: [scene: space, {art: art/planet-ember.svg, size: 98}, scene: sparkles]
  planet-jade: [scene: space, {art: art/planet-jade.svg, size: 98}, scene: sparkles]
  planet-violet: [scene: space, {art: art/planet-violet.svg, size: 98}, scene: sparkles]

  asteroids:
    - scene: space
    - {art: [art/asteroid-1.svg, art/asteroid-2.svg], at: [46, 48], size: 36, turn: any}
    - {scatter: &rocks [art/asteroid-1.svg, art/asteroid-2.svg, art/asteroid-3.svg], count: 5, size: [16, 25], turn: any}
    - {scatter: *rocks, count: 12, size: [5, 10], turn: any}
  wormhole: [scene: space, {art: art/wormhole.svg, size: 86, turn: any}, scene: sparkles]
  pulsar: [scene: space, {art: art/pulsar.svg, size: 88}, scene: sparkles]
