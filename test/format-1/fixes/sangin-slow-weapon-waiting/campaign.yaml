format: 1
system: sangin
name: sangin-slow-weapon-waiting
seed: fixes
figures:
  A: {side: blue, initiative: 20, skills: {spot: 50, rifle: 50, infantry-weapons: 50}, weapons: hand-grenade}
  B: {side: blue, initiative: 15, skills: {spot: 50}}
  Z: {side: red, initiative: 10, skills: {spot: 50}}
