# Written by coin: what this turn has fixed.
orders:
  coalition: 0c312741
  insurgents: 34ec9035
fought:
  engagement-town: "A (d8/d8, ready) against G1 (3); supply Abundant; assets none"
next: 108c2ffb
