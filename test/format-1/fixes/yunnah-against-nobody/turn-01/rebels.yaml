turn: 1
attack: {target: starport}
