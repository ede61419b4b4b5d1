# Written by coin: what this turn has fixed.
orders:
  coalition: x68cb130386976c7a
  insurgents: xfdb069223fbcd00e
fought:
  engagement-sarband: "1A (d8/d10, ready), 1B (d8/d10, ready), MG (d8/d10, ready) against G2 (3); supply Poor; assets gunship"
next: xbc78d83b7fca8aa8
