# The rules are those of The Yunnah Campaign (see docs/yunnah.md). The forces, prices and battle results are our own.
format: 3
system: yunnah
name: The Sindh Rising
seed: sindh

equipment:
  locust: {name: Locust, type: mech, tons: 20, mp: 8, cost: 1500000}
  wasp: {name: Wasp, type: mech, tons: 20, mp: 6, jump: true, cost: 1600000}
  raven: {name: Raven, type: mech, tons: 35, mp: 6, probe: true}
  vindicator: {name: Vindicator, type: mech, tons: 45, mp: 4, jump: true, cost: 3200000}
  hunchback: {name: Hunchback, type: mech, tons: 50, mp: 4}
  griffin: {name: Griffin, type: mech, tons: 55, mp: 5, jump: true}
  catapult: {name: Catapult, type: mech, tons: 65, mp: 4, jump: true}
  thunderbolt: {name: Thunderbolt, type: mech, tons: 65, mp: 4}
  marauder: {name: Marauder, type: mech, tons: 75, mp: 4}
  awesome: {name: Awesome, type: mech, tons: 80, mp: 3}
  po: {name: Po Heavy Tank, type: vehicle, tons: 60, mp: 4, cost: 1100000, on-world: true}
  sniper: {name: Sniper carrier, type: vehicle, tons: 80, mp: 3}
  gunship: {name: Gunship, type: vtol, tons: 25, mp: 8, cost: 600000}
  transit: {name: Transit, type: aerospace, tons: 50, mp: 6}

units:
  locust: {side: rebels, model: locust, name: Locust}
  raven: {side: rebels, model: raven, name: Raven}
  hunchback: {side: rebels, model: hunchback, name: Hunchback}
  griffin: {side: rebels, model: griffin, name: Griffin}
  thunderbolt: {side: rebels, model: thunderbolt, name: Thunderbolt}
  marauder: {side: rebels, model: marauder, name: Marauder}
  wasp: {side: garrison, model: wasp, name: Wasp}
  vindicator: {side: garrison, model: vindicator, name: Vindicator}
  catapult: {side: garrison, model: catapult, name: Catapult}
  awesome: {side: garrison, model: awesome, name: Awesome}
  po: {side: garrison, model: po, name: Po}
  sniper: {side: garrison, model: sniper, name: Sniper}
  gunship: {side: garrison, model: gunship, name: Gunship}
  transit: {side: garrison, model: transit, name: Transit}

rules:
  garrison-income: 100000
