# They activate in this order, so what Z does to A is still on A's card when the round ends.
format: 3
system: sangin
seed: cases
first-state: exact
figures:
  A:
    {
      side: blue,
      initiative: 40,
      weapons: assault-rifle,
      skills: &skills { spot: 60, rifle: 50, cqb: 40, infantry-weapons: 45 },
    }
  B: { side: blue, initiative: 30, weapons: assault-rifle, skills: *skills }
  Y: { side: red, initiative: 20, weapons: assault-rifle, skills: *skills }
  Z: { side: red, initiative: 10, weapons: assault-rifle, skills: *skills }
