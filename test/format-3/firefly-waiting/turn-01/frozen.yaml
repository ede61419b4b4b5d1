# Written by coin: what this turn has fixed.
orders:
  coalition: 6a7788f4
  insurgents: 0e17ed9d
fought:
  engagement-village: "1A (d8/d10, ready) against G1 (1); supply Abundant; assets none"
next: 8c8d7f65
files: v3-44653f0c
