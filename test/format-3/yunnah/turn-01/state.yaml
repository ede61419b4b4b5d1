# What the sides own as the first week begins. Every unit of campaign.yaml is ready, and every target is whole.
# The Rebels start with the rulebook's 3 initiative. For another number, add a line such as "initiative: 5".
# Everyone can read this file, so the Garrison posts its guards in its orders.
turn: 1
rebels:
  credits: 200000
  cargo: 40 # tons, which are at stake in a Search and Destroy
garrison:
  credits: 1500000
