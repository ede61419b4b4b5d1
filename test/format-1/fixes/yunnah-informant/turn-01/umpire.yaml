rolls: {loyalty: 6}
battles: {strike-1: {winner: garrison}}
