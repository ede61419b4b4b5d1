format: 1
system: coin2
name: Vale
seed: vale
spaces:
  vale: {kind: province, population: 2, adjacent: [hill]}
  hill: {kind: province, population: 1, adjacent: [frontier]}
  frontier: {kind: sanctuary}
units: {A: {}, B: {}}
