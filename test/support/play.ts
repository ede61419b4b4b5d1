export { playWith as play } from '../../src/campaign/in-memory';
export { tidy } from '../../src/campaign/meaning';
