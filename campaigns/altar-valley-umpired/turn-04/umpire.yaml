picks: {red: orange-4, orange: orange-3}
commit: {Nahrin: 1}
battles:
  orange-3:
    vehicles-lost: {T2: {BTR-70: 2}}
    ifs: {L1R: [55]}
    trucks: 8
    trucks-lost: 5
  orange-4:
    vehicles-lost: {1C: {BMP-2: 1}, 2A: {BTR-70: 2}, T2: {T-62: 0}}
    ifs: {L1: [20], L1R: [70, 45]}
    outposts: taken
    objectives: {red: no, orange: yes}
    civilian-vehicles: 1
adjustments:
  - reason: RED has served its penalty
    remove: red.penalties
