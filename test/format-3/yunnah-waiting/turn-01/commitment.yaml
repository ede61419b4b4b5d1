# Written by coin: the hash of what stays secret until the campaign ends.
hash: 08082fc4ed8ae062aaf51d1db74c9c52ea860ff337ebdf4320267f948095eb02
next: 3cdab2b4
