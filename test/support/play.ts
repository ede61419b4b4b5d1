export { omitEmptyDeep as tidy } from '../../src/engine/differences';
export { playWith as play } from '../../src/engine/in-memory';
