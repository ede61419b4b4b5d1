# Written by coin: what this turn has fixed.
orders:
  coalition: f380dfd8
  insurgents: 34ec9035
fought:
  engagement-hill: "A (d8/d8, ready) against G1 (1); supply Abundant; assets none"
next: abde2089
