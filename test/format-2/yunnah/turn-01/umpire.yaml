strikes:
  strike-1: {target: pr-building, go-on: yes}
  strike-2: {target: geothermal-plant, units: [raven, hunchback, griffin, thunderbolt, marauder], night: yes, artillery: yes}
battles:
  strike-2:
    winner: rebels
    damage: 300
    withdrawn: [hunchback, vindicator]
    destroyed: [po, raven]
    captured: raven
    repairs: {hunchback: 1}
