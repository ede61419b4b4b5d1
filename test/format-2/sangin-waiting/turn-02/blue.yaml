turn: 2
activations:
  A:
    - {spot: Z}
    - {shoot: {at: Z, with: grenade-launcher}}
  B:
    - {spot: Z}
    - aim
    - {shoot: Z}
  C:
    - {drive: {speed: 0}}
    - dismount
    - {move: the side of Sgt A}
  D:
    - {spot: "Y"}
    - {shoot: "Y"}
    - {shoot: "Y"}
