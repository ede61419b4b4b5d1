# Written by coin: the hash of what stays secret until the campaign ends.
hash: c06743c104f26e9991d41cb4dbeeac3ce8a96e7ef2c05c485e23e870019da394
next: 02c89661
