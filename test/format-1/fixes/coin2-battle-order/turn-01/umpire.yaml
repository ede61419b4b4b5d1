battles: {red-1: {units: {A: 80, B: 90}, ifs: {L1: [0, 0, 0, 100, 100]}}}
