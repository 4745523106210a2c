pawn: art/engine.svg
cover: art/cover.svg
default: country
backdrop: prairie

scenes:
  prairie:
    - ground: "#ddd9a4"
    - {scatter: art/pasture.svg, count: 3, size: [35, 65], turn: any, overlap: true}
    - {scatter: [art/tuft.svg, art/tuft.svg, art/poppies.svg], count: 11, size: [4, 5.5], overlap: true}
    - rails: "#3b3f4e"
  trees:
    - scatter: [art/tree.svg, art/pine.svg, art/beech.svg, art/pine.svg, art/tree.svg, art/maple.svg, art/rocks.svg]
      count: 6
      size: [11, 18]
  country:
    - scene: prairie
    - scatter: [art/wheat.svg, art/cows.svg, art/barn.svg, art/pond.svg, art/cabbages.svg, art/sheep.svg, art/logs.svg]
      count: 2
      size: [22, 30]
    - scene: trees

  depot:
    - scene: prairie
    - {art: art/engine-shed.svg, at: [17, 15], size: 24}
    - {art: art/water-tower.svg, at: [86, 14], size: 22, turn: 135}
    - scene: trees

  # A building stands on the north side, so its tile has no track there.
  station-meadow: [scene: prairie, {art: art/station-meadow.svg, at: [61, 22], size: 61}, scene: country]
  station-market: [scene: prairie, {art: art/station-market.svg, at: [61, 22], size: 61}, scene: country]
  station-mine: [scene: prairie, {art: art/station-mine.svg, at: [61, 22], size: 61}, scene: country]
  station-mill: [scene: prairie, {art: art/station-mill.svg, at: [61, 22], size: 61}, scene: country]
  station-lake: [scene: prairie, {art: art/station-lake.svg, at: [61, 22], size: 61}, scene: country]
  signal-box: [scene: prairie, {art: art/signal-box.svg, at: [48, 21], size: 40}, scene: country]
  rockfall: [scene: prairie, {art: art/rockfall.svg, at: [42, 36], size: 76}, scene: country]

  # Their tracks mirror one another, so their land tells them apart.
  points-left: [scene: prairie, {art: art/forest.svg, at: [80, 45], size: 84}, scene: trees]
  points-right: [scene: prairie, {art: art/tulips.svg, at: [20, 50], size: 84}, scene: country]

  turntable: [scene: prairie, {art: art/turntable.svg, size: 64}, scene: trees]
