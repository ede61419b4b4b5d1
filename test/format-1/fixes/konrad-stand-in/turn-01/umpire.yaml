battles: {B: {hexes: [church, mill, ridge, ford, farm, halt], set-up: true, held: 6, other-points: 100}}
