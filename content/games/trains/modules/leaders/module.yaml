format: 1
id: leaders
name: Leaders
text: Couple up the wagons, and lead them to the goods yard.
icon: link-variant
color: "#8a5a12"
order: 4
not_with:
  holes: a hole could cut off a wagon for good

figures:
  - name: Wagon
    count: 3
    start: siding
    moves: driving
    home: goods-yard
    art: art/wagon.svg
    icon: train-car-gondola-full
    color: "#8a5a12"

always:
  - name: Followers
    icon: link-variant
    while: [{tow: driving}]
    text: Wagons on the train's tile **go along** with it, step by step. With Fleet, so do goods trains.
  - name: Goods only
    icon: account-cancel
    if: {near: wagon, within: 0}
    while: [{no_visits: true}]
    text: With a Wagon on the train's tile, you **can't take a station**.

goals:
  - if: {on_map: wagon, at_most: 0}
    text: To win, also bring **every Wagon home**.
