turn: 3
operations:
  - reinforce: Khost
  - tax: [Nahrin, Khost, Andarab]
  - ambush: {in: Nahrin, target: mu}
  - march: {to: Nahrin Road, from: {Nahrin: {active: {L1: 1}}}}
commit: {Nahrin: none}
