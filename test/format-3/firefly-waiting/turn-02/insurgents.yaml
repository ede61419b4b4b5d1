turn: 2
hold: [others]
