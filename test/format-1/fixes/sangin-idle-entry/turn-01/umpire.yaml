rolls: {spot-A-1: 20, shot-A-3: 60}
modifiers: {A-2: {amount: -40, reason: long range}}
