# Written by coin: the hash of what stays secret until the campaign ends.
hash: 13324df60cdcd3de69b93f405c1067f266eab10609d297ce9d3750575ca6d715
next: b09ddd33
