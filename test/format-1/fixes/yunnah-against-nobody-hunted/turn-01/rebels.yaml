turn: 1
if-hunted: flee
