# Written by coin: what this turn has fixed.
orders:
  german: ae9da374
  soviet: "0b91ee5f"
next: 0572762f
files: v2-4ecb8321
