# Written by coin. It is secret until the campaign ends.
salt: c5d744836eefd8e6bf4661588ae836e5e1b204c481b7619be528918e72b325cd
values:
  warden: starport
