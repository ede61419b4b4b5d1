battles: {operation: {winner: rebels}}
