# Written by coin: the hash of what stays secret until the campaign ends.
hash: 2d28e2daf383ab31d07b556ec04df1ee035f9f1ae2b31616e23fb69221d61f7c
next: 0e68c311
