# Written by coin: the hash of what stays secret until the campaign ends.
hash: 12323ecadcf5483254601a06ae4d8f545a2a1d994580eff9117c6afc6409df4d
next: b09ddd33
