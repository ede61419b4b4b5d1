# Written by coin: the hash of what stays secret until the campaign ends.
hash: 804d53aa683998fbefa17c300d406abd44a28c1aeb1d49ec82bd75b7ccf9e428
next: 0e68c311
