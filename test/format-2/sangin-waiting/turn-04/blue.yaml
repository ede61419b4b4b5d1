turn: 4
activations:
  C:
    - {area-fire: forward}
    - hide
  D:
    - aim
    - dismount
    - {spot: "Y"}
    - {run: forward}
    - tempo
  B:
    - {move: forward}
    - reload
word: 289c0-7dc81-7ac4e-f9cd3-bd842-dfb8c
