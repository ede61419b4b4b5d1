turn: 13
operations:
  - rally: [Karsu City, Darvand, Iron Gate, Orzan]
  - march: {to: Kavak, from: {Karsu City: {underground: {L1R: 2}}}}
  - liberate: Kavak
  - march: {to: Karsu Highway, from: {Karsu City: 1}}
