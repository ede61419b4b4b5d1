decisions:
  if-hunted: fight
  defensive-artillery: no
battles:
  operation:
    winner: rebels
    withdrawn: [griffin, vindicator]
    destroyed: [po-1]
    salvage: [po-1]
