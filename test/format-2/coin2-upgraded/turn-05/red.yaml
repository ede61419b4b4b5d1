turn: 5
surrender: true
activate: none
word: homeward
