# Written by coin: the hash of what stays secret until the campaign ends.
hash: 2cb10188a65014708089733e3e2a282a3117d20e729b63ac62c55a08ca1c30ad
next: b09ddd33
