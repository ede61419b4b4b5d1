turn: 1
operation: search-and-destroy
