# Written by coin: the hash of what stays secret until the campaign ends.
hash: f07f4ada451254b1865df6a8c74439a4699da78177288e0ee3215d1b01230977
next: f5ba3f70
