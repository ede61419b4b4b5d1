adjustments:
  - reason: RED scouted with its supply trucks
    add:
      meter: -1
