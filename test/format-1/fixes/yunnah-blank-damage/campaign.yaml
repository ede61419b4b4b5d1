format: 1
system: yunnah
seed: fixes
equipment:
  wasp: {type: mech, tons: 20, mp: 6}
  po: {type: vehicle, tons: 60, mp: 4}
units:
  raider: {side: rebels, model: wasp}
  scout: {side: rebels, model: wasp}
  anvil: {side: garrison, model: po}
  hammer: {side: garrison, model: po}
