battles:
  B1:
    weather: Thick fog
    hexes: ["1", "2", "3", "4", "5", "6"]
    set-up: true
    held: 6
    other-points: 100
    losses:
      PR1:
        armour: 10
    report: "https://example.org/aar"
