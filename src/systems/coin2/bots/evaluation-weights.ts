/**
 * What each measure of a position adds to the log odds that RED wins, late and early in a campaign, and then to the
 * meter's mean fall in each turn to come, late and early. scripts/lab/fit.ts fits them to games on random maps.
 */
export const EVALUATION_WEIGHTS = {
  // What no order changes. These keep the size of a campaign out of the other weights.
  always: [0.923, 0.385, -0.793, -2.22],
  time: [1.88, -0.252, 0.957, 0.425],
  provinces: [-1.53, -1.07, -0.407, -0.121],
  mus: [-0.972, -0.511, -0.212, 0.136],
  pool: [0.908, -1, -0.242, 0.482],
  // The meter's present fall.
  drain: [-0.339, 0.29, 0.0856, -0.0304],
  drainNow: [0.386, -0.2, 0.109, -0.00387],
  opposedNow: [0.207, -0.104, 0.481, -0.116],
  // Population: all, OPPOSE, and by who holds it or could soon take it.
  population: [0.0292, -0.53, 0.102, 0.354],
  opposed: [-0.45, -1.19, -0.099, 0.514],
  opposedWithBase: [0.636, -1.04, -0.111, 0.107],
  opposedUnderRed: [0.618, 0.471, -0.103, -0.0878],
  opposedShare: [0.11, -1.1, -0.213, 0.111],
  quietUnderOrange: [-0.279, -0.0277, -0.277, -0.085],
  quietShare: [-0.748, -1.43, 0.366, 0.339],
  quietAtRisk: [0.0187, -0.115, 0.123, 0.278],
  quietUnguarded: [0.122, -0.0388, -0.0898, -0.0143],
  // What RED must still overcome to win.
  unpacified: [-1.35, 0.405, 0.187, -0.0953],
  lastProvinces: [1.68, 0.172, -0.233, -0.226],
  opposedProvinces: [-1.13, -0.347, 0.0341, -0.0829],
  strongestStack: [-1.2, -1.52, 0.0101, -0.15],
  // Forces, as logarithms or shares.
  ifStrength: [-0.578, -1.7, 0.129, 0.435],
  ifsAtFront: [-0.59, 0.558, 0.0266, 0.0335],
  exposedIfs: [0.526, 0.18, -0.0838, 0.0282],
  ifsAbroad: [-0.769, -1.32, -0.105, 0.141],
  army: [-0.193, 2.65, 0.389, -0.564],
  activeArmy: [0.109, 0.962, -0.196, -0.101],
  activeMus: [0.645, -1.08, 0.123, 0.061],
  activeFlyers: [-0.465, 0.0994, -0.00252, -0.00773],
  musAtFront: [-0.327, 0.62, 0.0452, -0.0282],
  musOutweighed: [0.322, 0.399, 0.0227, -0.0191],
  // ORANGE's growth.
  firstBases: [-0.247, -0.641, -0.0808, 0.149],
  secondBases: [-0.155, -0.641, -0.17, 0.0219],
  unreinforced: [-0.74, -1.51, -0.0101, 0.116],
  recruits: [-0.815, -0.996, -0.103, 0.326],
  taxes: [-0.581, -1.2, 0.964, -0.189],
  orangeRp: [-0.163, -1.06, 0.126, 0.0489],
  // RED's means.
  redRp: [1.09, 0.631, -0.0132, -0.0438],
  logistics: [0.415, 1.95, -0.0471, -0.339],
  convoys: [-0.514, -0.5, -0.037, -0.0364],
  // Pieces that a Redeployment at the end of the coming turn would move or stand down.
  unsupplied: [-0.226, -0.119, -0.0965, 0.113],
  homeless: [-0.613, 0.491, 0.279, -0.32],
};
