# An invented front. Battles cause no fatigue unless a case says so, which keeps the other cases short.
#
#   G3 - G2 - G1 - S1 - S2 - S3 - S4 - S5      G and H are German, S and T Soviet.
#          \  |  / |   /                       The depots are in G3 and S5.
#            H1 -- T1
format: 3
first-state: exact
system: konrad
seed: front
sectors:
  G3: { owner: german, adjacent: [G2], depot: german }
  G2: { owner: german, adjacent: [G1, H1] }
  G1: { owner: german, adjacent: [H1, S1] }
  H1: { owner: german, adjacent: [S1, T1] }
  S1: { owner: soviet, adjacent: [S2, T1] }
  T1: { owner: soviet, adjacent: [S2] }
  S2: { owner: soviet, adjacent: [S3] }
  S3: { owner: soviet, adjacent: [S4] }
  S4: { owner: soviet, adjacent: [S5] }
  S5: { owner: soviet, depot: soviet }
# An RSU's id is its DSU's, with t for tanks and i or j for infantry. One that a case does not list has been destroyed.
dsus:
  GA: { side: german, rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, GAj: { infantry: 500 } } }
  GB: { side: german, rsus: { GBt: { armour: 100 }, GBi: { infantry: 500 }, GBj: { infantry: 500 } } }
  GC: { side: german, rsus: { GCt: { armour: 100 }, GCi: { infantry: 500 }, GCj: { infantry: 500 } } }
  SA: { side: soviet, rsus: { SAt: { armour: 100 }, SAi: { infantry: 500 }, SAj: { infantry: 500 } } }
  SB: { side: soviet, rsus: { SBt: { armour: 100 }, SBi: { infantry: 500 }, SBj: { infantry: 500 } } }
  SC: { side: soviet, rsus: { SCt: { armour: 100 }, SCi: { infantry: 500 }, SCj: { infantry: 500 } } }
  SD: { side: soviet, rsus: { SDt: { armour: 100 }, SDi: { infantry: 500 }, SDj: { infantry: 500 } } }
  SE: { side: soviet, rsus: { SEt: { armour: 100 }, SEi: { infantry: 500 }, SEj: { infantry: 500 } } }
  MA: { side: soviet, mech: { active: 3, release: 6 }, rsus: { MAi: { infantry: 500 } } }
  MB: { side: soviet, mech: { active: 3, release: 6 }, rsus: { MBi: { infantry: 500 } } }
rules: { battle-fp: 0 }
