turn: 1
deploy:
  starport: [warden]
