# Written by coin. The hash is public from the start; the seed, once the turn is resolved.
turn: 5
hash: 4a15d9f59ea7d5af6d0d130722057c7eb0b159e4fc5aafaef9e32ae5387cbda3
salt: e3291937/0/0
follows: e32919375e2df21b30881af4fbee1c1ece57d66ab41eadb56b5796de3fefd341
seed: 7723c1f4334f366836d33134b877beec6ba0acf413b6d24372ca55dbe1e45256
