turn: 3
attack:
  target: palace
  units: [hunchback, griffin, thunderbolt, marauder, platoon-1, platoon-2]
  night: yes
  artillery: yes
  uprising: yes
