battles: {red-3: late}
rolls: {red-2: 1}
notes: The server was down on Saturday, so the ASSAULT was simulated. The AIRSTRIKE was rolled on the forum.
