format: 1
id: taxis
name: Taxis
text: Three passengers to drop off, and each is a trial in their own way.
icon: taxi
color: "#8a5a00"
order: 4
good_with: [fuel]

decks:
  - {id: passenger, name: Passenger, icon: account-tie-hat, color: "#8a5a00"}

always:
  - {when: setup, do: {flip: passenger}}

goals:
  - if: {delivered: passenger, at_least: 3}
