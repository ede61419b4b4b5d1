turn: 3
operations:
  - route-clearance: {loc: Timber Road, unit: 1B, assault: true}
  - air-lift: {units: [V1, V2], to: Ilgen}
  - sweep: Ilgen
  - logistics
activate: [1A, 1C, T1, T2, V1, V2, 2A, 2B]
redeploy: {V1: Karsu City, V2: Karsu City}
