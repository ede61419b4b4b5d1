#!/usr/bin/env node
require('../dist/coin.js').main(process.argv.slice(2));
