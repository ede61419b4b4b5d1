format: 1
system: konrad
name: Bridgehead
seed: bridgehead
sectors:
  A: {owner: german, adjacent: [B, C], depot: german}
  B: {owner: soviet, adjacent: [C]}
  C: {owner: soviet, depot: soviet}
dsus:
  GA: {side: german, rsus: {G1: {infantry: 500}, G2: {infantry: 500}}}
  SA: {side: soviet, rsus: {S1: {infantry: 500}}}
  MC: {side: soviet, mech: {active: 5, release: 8}, rsus: {M1: {armour: 100}}}
