deck: time
cards:
  - {name: Air Pocket, icon: arrow-down-bold, art: art/air-pocket.svg, fit: fill, do: [{shift: altitude, by: -1}]}
  - {name: Updraft, icon: arrow-up-bold, art: art/updraft.svg, fit: fill, do: [{shift: altitude, by: 1}]}
  - {name: Tower Talk, icon: radio-tower, art: art/tower-talk.svg, fit: fill, pay: [{shift: altitude, by: -2}], while: [{face_up: all}]}
  - {name: Test Flight, icon: altimeter, art: art/test-flight.svg, fit: fill, pay: [{time: -1}], do: [{set: altitude, to: any}]}
  - {name: Above the Clouds, icon: weather-partly-cloudy, art: art/above-the-clouds.svg, fit: fill, if: {gauge: altitude, at_least: 5}, do: [{repair: 1}]}
  - {name: Jet Stream, icon: weather-windy, art: art/jet-stream.svg, fit: fill, while: [{doubled: Fly}]}
  - {name: Fog, icon: weather-fog, art: art/fog.svg, fit: fill, while: [no_visits, {immune: height}], text: "This round, **no airport** can be taken. Flying **too low** still stops you, but does **no damage**."}
  - {name: Noise Curfew, icon: volume-off, art: art/noise-curfew.svg, fit: fill, if: {gauge: altitude, at_most: 1}, do: [{time: -1}]}
