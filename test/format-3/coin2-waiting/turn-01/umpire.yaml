battles:
  red-3: manual
schedule:
  red-3:
    host: Kilo
