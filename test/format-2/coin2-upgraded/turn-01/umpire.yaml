commit: {Baghlan: all}
forces:
  red-3: {hold-back: T1}
battles:
  red-3:
    units: {1A: 72, 1B: 90}
    ifs: {L1: [0, 15, 40, 65]}
    roe: [buildings]
    civilians: 3
penalties:
  red: No supply trucks in any scenario, for scouting with them in Baghlan.
