strikes: {strike-2: {target: garrison}}
decisions: {if-attacked: defend}
battles:
  strike-1: {winner: rebels, damage: 10, withdrawn: [anvil, hammer]}
