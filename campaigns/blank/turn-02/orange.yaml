turn: 2
operations: [{march: {to: highway, from: {valley: 1}}}, {rally: [border]}]
