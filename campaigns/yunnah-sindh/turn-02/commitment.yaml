# Written by coin: the hash of what stays secret until the campaign ends.
hash: 6c96b4f0421d7e5899d15217eefae92c09c175043e43ab12c688173a83d82324
next: 02c89661
