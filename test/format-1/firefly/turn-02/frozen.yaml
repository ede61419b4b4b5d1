# Written by coin: what this turn has fixed.
orders:
  coalition: xe7b5ef0ee0f0aa31
  insurgents: x7d082f05ca5ec364
fought:
  engagement-crossroads: "1A (d8/d10, ready), 1B (d8/d10, ready), MG (d8/d10, ready) against G3 (1); supply Poor; assets mortars"
  engagement-pass: "1C (d8/d10, ready), SF (d10/d12, ready) against G5 (2); supply Poor; assets uav"
next: x2f1af0360c0a031b
