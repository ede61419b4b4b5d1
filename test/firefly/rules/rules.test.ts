import { firefly } from '../../../src/systems/firefly';
import { runCases } from '../../support/cases';

runCases(firefly, __dirname, {
  map: 'valley',
  start: { coalition: { supply: 'Abundant' } },
  // They choose the mission, which only a briefing shows.
  withoutACase: ['squad-value', 'outnumbered'],
});
