# Written by coin: the hash of what stays secret until the campaign ends.
hash: fd0a9759122dc53d51958970bf93a6442eb20b4cd307b5e87e87255166a582f8
next: a18a77bf
