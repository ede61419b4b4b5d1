engagements: {hill: {winner: coalition, retreat: town}}
