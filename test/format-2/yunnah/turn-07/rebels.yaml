turn: 7
sabotage: none
word: 79fdf-05abd-3ed6f-08543-094ae-94da5
