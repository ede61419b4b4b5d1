# Written by coin: the hash of what stays secret until the campaign ends.
hash: 150aceb89e3dbaad838d16f79399c6b7649eb40d9ce1d6c1a22bc7a442f679e0
next: 8093e2c5
