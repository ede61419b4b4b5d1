turn: 4
train: yes
