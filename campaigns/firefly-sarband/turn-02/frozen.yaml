# Written by coin: what this turn has fixed.
orders:
  coalition: 2c39f2f2
  insurgents: 6fc2551d
fought:
  engagement-crossroads: "1A (d8/d10, ready), 1B (d8/d10, ready), MG (d8/d10, ready) against G3 (1); supply Poor; assets mortars"
  engagement-pass: "1C (d8/d10, ready), SF (d10/d12, ready) against G5 (2); supply Poor; assets uav"
next: e44b821c
files: v3-b336f529
