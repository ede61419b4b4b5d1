turn: 3
operations: [{route-clearance: [{loc: highway, unit: 1B}]}, logistics]
activate: all
