# Written by coin. It is secret until the campaign ends.
salt: 5a1daffddd73e97b9076071ae5c0a2caa6648514efebbf5fe600d0c07547ee4b
values:
  warden: starport
