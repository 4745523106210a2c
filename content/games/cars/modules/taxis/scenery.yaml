scenes:
  station: [scene: grass, {art: art/station.svg, at: [50, 20.5], size: 84}, scene: trees]
  hotel: [scene: grass, {art: art/hotel.svg, at: [50, 20.5], size: 84}, scene: trees]
  cinema: [scene: grass, {art: art/cinema.svg, at: [50, 20.5], size: 84}, scene: trees]
