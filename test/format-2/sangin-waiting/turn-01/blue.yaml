turn: 1
activations:
  A: [{spot: Z}, aim, {shoot: {at: Z, optic: magnified-optic}}]
  B: [{spot: Z}, {shoot: {at: Z, suppressive: yes}}]
  C:
    - drive: {speed: 2, to: up the street to the well}
  D: [{spot: Y}, {shoot: Y}, {shoot: Y}]
