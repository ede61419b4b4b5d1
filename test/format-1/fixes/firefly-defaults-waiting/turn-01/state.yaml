turn: 1
coalition: {squads: {A: {at: base}}}
insurgents: {cells: {G1: {at: town, value: 3}}}
