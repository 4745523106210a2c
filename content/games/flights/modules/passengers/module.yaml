format: 1
id: passengers
name: Passengers
text: Three passengers make trouble until you set them down.
icon: seat-passenger
order: 2
good_with: [birds]
color: "#a3277a"

decks:
  - {id: passenger, name: Passenger, icon: seat-passenger, color: "#a3277a"}

always:
  - when: setup
    do: [{times: 3, do: {flip: passenger}}]
    text: Turn up **3 Passenger cards**. They are aboard.
