battles: {orange-1: {units: {A: 90, B: 100}, ifs: {L1: [0, 0, 100, 100]}, outposts: held, objectives: {red: yes, orange: no}}}
