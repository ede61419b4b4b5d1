# Written by coin: the hash of what stays secret until the campaign ends.
hash: 24f193710c84e018b4c8cd99a0a09aee2ec8e02fa0742c31bdbbbd88843823c7
next: 8184eb7d
