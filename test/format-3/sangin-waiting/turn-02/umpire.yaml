actions:
  A-1: spot Z
  Z-1: done
  B-1: done
table:
  A-1: {range: seen, ends: true}
  "Y":
    watcher: any
rolls:
  spot-A-1: 37
