turn: 1
coalition: {squads: {A: {at: base}, B: {at: wood, depleted: true}}}
insurgents: {cells: {G1: {at: town, value: 3}, G2: {at: hill, value: 1}}}
