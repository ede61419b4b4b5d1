# Written by coin. It is secret until the campaign ends.
salt: d943ed8ac15dbac153282ce64d3e7b452da4bd9242e91efca984f4332a3c04df
values:
  warden: starport
