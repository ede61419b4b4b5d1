battles: {strike-1: {winner: rebels, withdrawn: anvil}}
