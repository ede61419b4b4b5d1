turn: 1
coalition: {squads: {A: {at: town}, B: {at: mill}}}
insurgents: {cells: {G1: {at: hill, value: 2}, G2: {at: mill, value: 1}}}
