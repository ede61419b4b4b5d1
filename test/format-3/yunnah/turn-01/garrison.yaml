turn: 1
deploy:
  starport: [warden]
  mines: [anvil]
informant: true
word: the-word-of-the-garrison-is-35-long
