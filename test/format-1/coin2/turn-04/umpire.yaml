picks: {red: orange-4, orange: orange-3}
battles:
  orange-3:
    units: {T2: 83}
    ifs: {L1R: [55]}
    trucks: 8
    trucks-lost: 5
  orange-4:
    units: {1C: 70, 2A: 70, T2: 75}
    ifs: {L1: [20], L1R: [70]}
    outposts: taken
    objectives: {red: no, orange: yes}
    civilian-vehicles: 1
adjustments:
  - reason: RED has served its penalty
    remove: red.penalties
