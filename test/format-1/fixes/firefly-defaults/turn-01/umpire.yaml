engagements: {town: {winner: insurgents}}
