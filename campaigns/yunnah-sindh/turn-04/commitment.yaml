# Written by coin: the hash of what stays secret until the campaign ends.
hash: 83c0b8beea005e91b5619cf83b960dcdc378b61eac48cb85e0c9f4cbc8cfcafe
next: f5ba3f70
