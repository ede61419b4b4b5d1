# The start. Every figure of campaign.yaml is in play, and stands where you put it on the table.
# coin asks for sight, range and cover when a check needs them.
turn: 1

# Only a figure that does not begin Undetected and unharmed needs a line here.
figures:
  Z: {spotted: hidden}
