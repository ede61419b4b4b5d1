battles: {B: {hexes: [church, mill, ridge, ford, farm, halt], set-up: true}}
