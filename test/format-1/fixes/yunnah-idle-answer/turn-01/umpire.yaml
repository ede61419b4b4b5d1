decisions: {if-attacked: defend}
battles: {strike-1: {winner: draw}}
