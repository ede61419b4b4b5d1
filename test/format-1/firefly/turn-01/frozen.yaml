# Written by coin: what this turn has fixed.
orders:
  coalition: x7fe3d738815b94aa
  insurgents: xb956495e177fcb99
fought:
  engagement-tangi: "1A (d8/d10, ready), 1B (d8/d10, ready), MG (d8/d10, ready), N1 (d6/d6, ready) against G1 (2); supply Abundant; assets medic"
next: xe968999aa953dbbc
