turn: 1
attack: {target: starport, go-on: yes}
