turn: 1
orders: {GA: {move: B}}
