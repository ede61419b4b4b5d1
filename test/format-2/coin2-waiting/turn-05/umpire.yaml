battles:
  red-3: manual
  orange-3: manual
