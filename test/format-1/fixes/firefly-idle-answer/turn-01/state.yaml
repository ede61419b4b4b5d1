turn: 1
coalition: {squads: {A: {at: town}}}
insurgents: {cells: {G1: {at: hill, value: 1}}}
