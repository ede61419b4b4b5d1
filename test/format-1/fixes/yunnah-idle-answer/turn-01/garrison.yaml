turn: 1
deploy: {starport: anvil}
