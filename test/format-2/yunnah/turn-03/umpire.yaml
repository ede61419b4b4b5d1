battles:
  strike-1:
    winner: garrison
    damage: 40
    held-turns: 3
    withdrawn: [hunchback, griffin, thunderbolt, marauder, wasp]
    destroyed: [platoon-1, gunship]
    uprising-lost: 2
    repairs: {thunderbolt: 1}
