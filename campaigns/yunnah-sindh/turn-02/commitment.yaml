# Written by coin: the hash of what stays secret until the campaign ends.
hash: 304543884db7d62d5bf72b0efa266e32e07a895ae677f5aa4ccb2323b731ce92
next: 02c89661
