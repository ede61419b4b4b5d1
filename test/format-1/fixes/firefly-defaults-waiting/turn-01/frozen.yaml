# Written by coin: what this turn has fixed.
orders:
  coalition: cba4bf75
  insurgents: 34ec9035
facts:
  engagement-town: "A (d8/d8, ready) against G1 (3); supply Abundant; assets none"
fought:
  engagement-town: "A (d8/d8, ready) against G1 (3); supply Abundant; assets none"
