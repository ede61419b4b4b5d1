turn: 1
hold: [others]
