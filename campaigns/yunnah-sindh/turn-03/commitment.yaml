# Written by coin: the hash of what stays secret until the campaign ends.
hash: 8f8d0540b4734459657783b0197a9542b4b55f1d906db1c46a4beccda4abf0a1
next: 8184eb7d
