import { konrad } from '../../../src/systems/konrad';
import { runCases } from '../../support/cases';

const owned = (side: string, sectors: string) => sectors.split(' ').map((id) => [id, side]);

runCases(konrad, __dirname, {
  map: 'front',
  start: { owners: Object.fromEntries([...owned('german', 'G3 G2 G1 H1'), ...owned('soviet', 'S1 T1 S2 S3 S4 S5')]) },
  // The Germans move first.
  files: { umpire: { rolls: { initiative: 1 } } },
});
