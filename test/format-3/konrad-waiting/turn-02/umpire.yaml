battles:
  B2:
    weather: Snow
    hexes: ["1", "2", "3", "4", "5", "6"]
