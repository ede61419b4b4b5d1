import { sangin } from '../../../src/systems/sangin';
import { runCases } from '../../support/cases';

const fresh = { spotted: 'undetected', wound: 'unharmed' };

runCases(sangin, __dirname, {
  map: 'pairs',
  start: { light: 'day', figures: { A: fresh, B: fresh, Y: fresh, Z: fresh }, sight: { A: { Z: 10 } } },
});
