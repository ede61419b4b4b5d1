import { coin2 } from '../../../src/systems/coin2';
import { runCases } from '../../support/cases';

// A side without orders passes, which gains it nothing while it stays at 15 RP.
runCases(coin2, __dirname, {
  map: 'valley',
  start: { format: 1, meter: 25, red: { rp: 15 }, orange: { rp: 15 } },
  files: { red: { operations: [], activate: 'active' }, orange: { operations: [] } },
  withoutACase: 'M1 M2 M3 M5 M6 M9 M11 M12'.split(' '),
});
