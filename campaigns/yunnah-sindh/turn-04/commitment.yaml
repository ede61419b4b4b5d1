# Written by coin: the hash of what stays secret until the campaign ends.
hash: c6b9d18ff03b4c8e669158616569a018089d3dcca6ccd5b7752cd6028aaad629
next: f5ba3f70
