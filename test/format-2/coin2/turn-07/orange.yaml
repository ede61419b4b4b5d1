# Drafted by the bot "random".
turn: 7
operations:
  - PASS
  - RALLY in Baghlan Municiple, Nahrin and Khinjan
  - OFFENSIVE in Baghlan Municiple
  - MARCH to Doshi Road with 1 UNDERGROUND L2R from Nahrin
sentences:
  - COMMIT 3 IFs in Khost
