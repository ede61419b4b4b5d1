turn: 1
figures: {Z: {hits: [{tokens: 2, suppression: 30}]}}
sight: {A: {Z: 10, B: 4}}
