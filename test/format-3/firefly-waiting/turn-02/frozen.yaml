# Written by coin: what this turn has fixed.
orders:
  coalition: "63435851"
  insurgents: 0e15af06
facts:
  engagement-town: "1A (d8/d10, ready) against G2 (2); supply Normal; assets none"
  the list of engagements: town
  the roll for supply: town 6 3 against 1
fought:
  engagement-town: "1A (d8/d10, ready) against G2 (2); supply Normal; assets none"
