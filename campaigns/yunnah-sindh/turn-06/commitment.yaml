# Written by coin: the hash of what stays secret until the campaign ends.
hash: 901c2bc8b2c18c7c76467b7deed4992287634f0e70b82495a9d3b85b6c378366
next: 5d1c550d
