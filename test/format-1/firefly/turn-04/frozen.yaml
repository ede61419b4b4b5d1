# Written by coin: what this turn has fixed.
orders:
  coalition: xe0ea4e2e9fe0da1a
  insurgents: x723dd803309e67d1
fought:
  engagement-tangi: "1A (d8/d10, fatigued), N2 (d6/d8, ready) against G4 (2); supply Poor; assets none"
  engagement-sarband: "1B (d8/d10, ready), 1C (d8/d10, ready), N1 (d6/d6, ready) against G2 (2); supply Poor; assets medic"
next: xeddf93053fe6bae0
