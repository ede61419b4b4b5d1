pledges:
  garrison: b83a18258de2adcf197a87b7c4b789e454c21fbe
strikes:
  strike-1: as-ordered
battles:
  strike-1:
    winner: rebels
    buildings: 2
    destroyed: [anvil]
    salvage: [anvil]
