turn: 14
operations:
  - march: {to: Port Selim, from: {Darvand: 1}}
  - liberate: Port Selim
  - march: {to: Ovash, from: {Kavak: 1}}
  - rally: [Port Selim, Darvand, Kavak]
