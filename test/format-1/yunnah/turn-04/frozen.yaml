# Written by coin: what this turn has fixed.
orders:
  rebels: x715d9864223cad54
  garrison: xc3d68fde144f1028
next: x3edc825b066dbcb1
