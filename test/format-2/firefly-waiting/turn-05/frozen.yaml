# Written by coin: what this turn has fixed.
orders:
  coalition: 78f3e596
  insurgents: 4fe7c0e1
facts:
  engagement-tangi: "1A (d8/d10, fatigued), N1 (d6/d6, ready) against G4 (2); supply Poor; assets none"
  the list of engagements: tangi
  the roll for supply: "kalay 5 1 2 against 1 3, dam 2 4 4 against 6 4"
fought:
  engagement-tangi: "1A (d8/d10, fatigued), N1 (d6/d6, ready) against G4 (2); supply Poor; assets none"
