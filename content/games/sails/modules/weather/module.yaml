format: 1
id: weather
name: Wild Weather
text: The sky changes the rules, and somebody always has to change the sky.
icon: weather-lightning-rainy
color: "#4a5a8c"
order: 3

decks:
  - {id: sky, name: Sky, icon: weather-partly-cloudy, color: "#4a5a8c", keep: 1}

always:
  - {when: setup, do: {flip: sky}}
  - name: No holding back
    icon: weather-cloudy-arrow-right
    while: {must_play: Front, during: first-turn}
