# Written by coin: the hash of what stays secret until the campaign ends.
hash: 826b0da9a712cec65810b911bef319e1ad423a94478babd4b8c1fca07a675cc4
next: 0e68c311
