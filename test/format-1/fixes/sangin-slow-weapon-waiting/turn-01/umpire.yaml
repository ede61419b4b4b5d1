rolls: {spot-A-1: 20}
