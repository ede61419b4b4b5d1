turn: 5
attack: {target: garrison, night: yes}
