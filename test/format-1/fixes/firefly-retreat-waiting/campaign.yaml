format: 1
system: firefly
name: Hollow
seed: hollow
areas:
  base: {base: true, roads: [town]}
  town: {kind: settlement, trails: [hill]}
  hill: {trails: [wood, mill]}
  wood: {trails: [mill]}
  mill: {kind: settlement}
squads: {A: {}, B: {}}
