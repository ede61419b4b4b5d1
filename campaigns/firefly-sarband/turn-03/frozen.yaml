# Written by coin: what this turn has fixed.
orders:
  coalition: 409f5def
  insurgents: 4927fd17
fought:
  engagement-sarband: "1A (d8/d10, ready), 1B (d8/d10, ready), MG (d8/d10, ready) against G2 (3); supply Poor; assets gunship"
next: e9a1cc8c
files: v3-25560616
