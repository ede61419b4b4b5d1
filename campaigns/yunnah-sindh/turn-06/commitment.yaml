# Written by coin: the hash of what stays secret until the campaign ends.
hash: d5ed132b20032f9f672ca09aba4755618410ebda20c515aeeb013c9cf53d628e
next: 5d1c550d
