# Written by coin: the hash of what stays secret until the campaign ends.
hash: ce41b638a02e66c631bc75bba332d56bca20e9941443a859583200285af158e6
next: 5d1c550d
