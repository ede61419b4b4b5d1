# Where things stand at dawn on the first day. Every RSU starts at full strength.
turn: 1
# One line for each DSU of campaign.yaml, in a sector of its own side. A sector holds two.
# The commander is the player who sends its orders. A DSU without one is ordered by its side's HQ.
dsus:
  1PZ: {at: A1, commander: German player 1}
  2ID: {at: A2, commander: German player 2}
  5RD: {at: B1, commander: Soviet player 1}
  7RD: {at: B2, commander: Soviet player 2}
  6MC: {at: C1}
# To start an RSU weaker or tired, add a line such as "rsus: {51R: {infantry: 350, fp: 1}}".
