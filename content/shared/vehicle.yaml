deck: vehicle
cards:
  - {name: Discuss, count: 5, icon: forum, needs: discuss, do: [discuss]}
  - {name: Wildcard, count: 5, icon: asterisk, needs: wildcard, do: [wildcard]}
  - {name: Speedup, count: 6, icon: speedometer, needs: speedup, do: [{speedup: either}]}
