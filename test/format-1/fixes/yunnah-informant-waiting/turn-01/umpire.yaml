rolls: {loyalty: 6}
