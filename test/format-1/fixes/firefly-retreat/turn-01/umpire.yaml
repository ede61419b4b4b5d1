engagements: {hill: {winner: coalition}}
