battles: {orange-1: {units: {A: 100}, ifs: {L2: [100], L1R: [100]}, objectives: {red: yes, orange: no}}}
