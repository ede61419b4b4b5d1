decisions:
  if-attacked: defend
battles:
  strike-1:
    winner: garrison
    withdrawn: [thunderbolt, marauder, hunchback, awesome]
    destroyed: [locust, platoon-4]
    captured: locust
    salvage: locust
