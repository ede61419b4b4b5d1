#!/usr/bin/env node
require('./load.js').main(process.argv.slice(2));
