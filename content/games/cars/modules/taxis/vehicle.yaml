deck: vehicle
cards:
  - name: Pick Up
    count: 6
    icon: hail
    art: art/pick-up.svg
    fit: fill
    if: {holding: passenger, at_most: 2}
    do: {flip: passenger}
    text: If **fewer than 3** Passengers are aboard, **turn up another**.
