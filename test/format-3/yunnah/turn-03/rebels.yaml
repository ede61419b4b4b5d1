turn: 3
surrender: true
