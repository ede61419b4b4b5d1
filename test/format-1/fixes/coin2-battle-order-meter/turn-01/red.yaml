turn: 1
operations: [assault: vale, assault: hill]
activate: active
