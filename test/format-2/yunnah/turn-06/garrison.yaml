turn: 6
operation: search-and-destroy
force: [wasp, vindicator, catapult, po-1, transit]
