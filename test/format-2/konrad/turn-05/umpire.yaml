pledges:
  german: 83ead4e2733e19d9fdf116b39abb4981d419bb53
  soviet: a8ebc7eed8e7ef532d62c635190a992f99515417
