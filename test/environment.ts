// The environment of every program that a test starts.
import { join } from 'node:path';

// The tests share one code cache, apart from the developer's own.
process.env.XDG_CACHE_HOME = join(__dirname, '../node_modules/.cache');
// And one list of the campaigns that guided mode has opened.
process.env.XDG_DATA_HOME = process.env.XDG_CACHE_HOME;

// Reading these certificates can double the time that Node takes to start, and only an install uses the network.
if (!expect.getState().testPath.endsWith('.install.ts')) delete process.env.NODE_EXTRA_CA_CERTS;
