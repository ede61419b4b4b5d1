# Written by coin: what this turn has fixed.
orders:
  coalition: 4d945e35
  insurgents: "0b106206"
fought:
  engagement-tangi: "1A (d8/d10, fatigued), N1 (d6/d6, ready), N2 (d6/d8, ready) against G4 (2); supply Poor; assets none"
  engagement-sarband: "1B (d8/d10, ready), 1C (d8/d10, ready) against G2 (2); supply Poor; assets medic"
next: ceb27535
files: v3-b6eb68a4
