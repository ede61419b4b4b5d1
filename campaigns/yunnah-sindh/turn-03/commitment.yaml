# Written by coin: the hash of what stays secret until the campaign ends.
hash: 5941cc90770d193c478634a5f2f57f618e7318a0a10ed642b91944308db4d2ea
next: 8184eb7d
