# Where things stand at the start. The Propaganda Meter is at its top, and MUs are at full strength and ACTIVE.
turn: 1
red:
  rp: 15
  # Each MU of campaign.yaml needs a line here.
  units:
    1A: {at: capital}
    1B: {at: capital}
  convoys:
    C1: {at: capital}
orange:
  rp: 5
# ORANGE's markers and pieces. IFs are underground or active, and of type L1, L2, L1R or L2R.
spaces:
  valley: {underground: {L1: 1}}
  hills: {oppose: true, bases: 1, underground: {L1: 2}}
  border: {bases: 1, underground: {L1: 2}}
