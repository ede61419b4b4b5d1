turn: 3
activations:
  W:
    - {run: {to: the alley behind the stalls, ap: 3}}
  X:
    - {area-fire: {at: the street by the truck, with: rpg-airburst}}
  "Y":
    - recover
    - {stance: prone}
  Z:
    - {move: the back of the compound}
