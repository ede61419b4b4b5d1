decisions:
  sabotage: {pr-building: 2}
