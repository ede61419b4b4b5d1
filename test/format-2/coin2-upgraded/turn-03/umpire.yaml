defaulted:
  red: {reason: no orders by Monday night, activate: active}
adjustments:
  - when: before
    reason: RED blocked a bridge with its own BMP in turn 1
    add: {red.units.1B.sp: -1}
redeploy:
  orange: {Nahrin: Khost, Khinjan: Andarab}
