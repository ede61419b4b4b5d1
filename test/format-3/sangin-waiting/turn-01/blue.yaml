turn: 1
live: true
