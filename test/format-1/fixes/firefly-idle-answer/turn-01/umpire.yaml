engagements:
  hill: {winner: coalition, retreat: wood}
  mill: {vp: {coalition: 2}}
