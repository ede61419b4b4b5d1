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
  - when: instead
    reason: "Played before a rules fix, and kept as published. Simulated battles are now settled before those fought by hand (ruling D3)."
    set:
      meter: 15
      red.rp: 7
      red.sp-lost: 20
      red.units.1A.status: inactive
      red.units.1B.status: inactive
      red.units.1C.at: nahrin
      red.units.1C.sp: 6
      red.units.2A.at: nahrin
      red.units.2A.sp: 5
      red.units.T2.at: nahrin
      red.units.T2.sp: 9
      red.units.V1.status: active
      red.units.V2.status: active
      red.units.V3.status: active
      red.convoys.C1.at: nahrin
      red.convoys.C1.depleted: true
      orange.rp: 11
      spaces.baghlan.underground:
        L1: 1
      spaces.nahrin.active:
        L1R: 1
      spaces.khinjan.underground:
        L1: 1
      spaces.khost.underground.L1R: 6
    remove: [red.penalties]
