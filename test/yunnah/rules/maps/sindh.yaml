# One unit of each kind that the rules tell apart. rules.test.ts gives the start and the usual deployment.
format: 3
system: yunnah
seed: test
# Their states list every unit that is in play.
first-state: exact
# The cases look for the posts in the next state.
rules: { secret-posts: false }
equipment:
  locust: { name: Locust, type: mech, tons: 20, mp: 8 }
  raven: { name: Raven, type: mech, tons: 35, mp: 6, probe: true }
  hunchback: { name: Hunchback, type: mech, tons: 50, mp: 4, cost: 3000000 }
  marauder: { name: Marauder, type: mech, tons: 75, mp: 4 }
  wasp: { name: Wasp, type: mech, tons: 20, mp: 6, jump: true }
  vindicator: { name: Vindicator, type: mech, tons: 45, mp: 4, jump: true }
  awesome: { name: Awesome, type: mech, tons: 80, mp: 3 }
  po: { name: Po, type: vehicle, tons: 60, mp: 4, cost: 1000000, on-world: true }
  warrior: { name: Warrior, type: vtol, tons: 21, mp: 7 }
  transit: { name: Transit, type: aerospace, tons: 50, mp: 6 }
units:
  locust: { side: rebels, model: locust }
  raven: { side: rebels, model: raven }
  hunchback: { side: rebels, model: hunchback }
  marauder: { side: rebels, model: marauder }
  wasp: { side: garrison, model: wasp }
  vindicator: { side: garrison, model: vindicator }
  awesome: { side: garrison, model: awesome }
  po: { side: garrison, model: po }
  warrior: { side: garrison, model: warrior }
  transit: { side: garrison, model: transit }
