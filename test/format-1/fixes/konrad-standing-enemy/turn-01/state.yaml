turn: 1
dsus: {GA: {at: A}, SA: {at: B}, MC: {at: C}}
rsus: {G1: {infantry: 500}, G2: {infantry: 500}, S1: {infantry: 500}, M1: {armour: 100}}
