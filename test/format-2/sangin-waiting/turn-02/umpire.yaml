table:
  Z-3:
    near: none
  X-2:
    near: none
  D-2:
    caught: none
    near: none
