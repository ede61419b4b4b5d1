battles: {red-1: {units: {A: 90}, ifs: {L1: [100, 100]}}}
