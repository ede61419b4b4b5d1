battles: {orange-1: {units: {A: 100}, ifs: {L2R: [100, 100]}, outposts: held, objectives: {red: no, orange: yes}}}
