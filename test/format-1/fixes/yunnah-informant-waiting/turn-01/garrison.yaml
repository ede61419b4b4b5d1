turn: 1
deploy: {starport: anvil}
informant: yes
hide: anvil
