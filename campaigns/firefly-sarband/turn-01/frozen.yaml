# Written by coin: what this turn has fixed.
orders:
  coalition: f672264b
  insurgents: 863db84a
fought:
  engagement-tangi: "1A (d8/d10, ready), 1B (d8/d10, ready), MG (d8/d10, ready), N1 (d6/d6, ready) against G1 (2); supply Abundant; assets medic"
next: 6695ca45
files: v3-ac018764
