rolls: {spot-A-2: 20, injury-Z-by-A-2: 3, shot-A-3: 99}
moves: {A-1: {sees: {Z: 8, B: 4}}}
