scenes:
  express-track:
    - scene: prairie
    - {rails: "#3b3f4e", ballast: "#ffc59e", sleepers: "#b9bdc9"}
    - {art: art/express-track.svg, size: 100}
    - scene: trees
  safe-track:
    - scene: prairie
    - {rails: "#3b3f4e", ballast: "#a9dba0"}
    - {art: art/safe-track.svg, at: [78, 42], size: 66}
    - scene: trees
  circle-line:
    - scene: prairie
    - {rails: "#3b3f4e", ballast: "#f7a9b6"}
    - {art: art/circle-line.svg, at: [66, 32], size: 30}
    - scene: trees
  plus-line:
    - scene: prairie
    - {rails: "#3b3f4e", ballast: "#a5c8f5"}
    - {art: art/plus-line.svg, at: [66, 32], size: 30}
    - scene: trees
