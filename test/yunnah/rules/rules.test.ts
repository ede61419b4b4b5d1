import { yunnah } from '../../../src/systems/yunnah';
import { runCases } from '../../support/cases';
import { GARRISON, REBELS, roster } from '../support';

const guard = (post) => ({ crew: 'regular', post });

// The PR Building and the Palace have no guards. Wasp, Awesome and Transit are in reserve.
runCases(yunnah, __dirname, {
  map: 'sindh',
  start: {
    initiative: 3,
    rebels: { credits: 200_000, cargo: 40, units: roster(REBELS) },
    garrison: {
      credits: 1_500_000,
      units: roster(GARRISON, {
        po: guard('starport'),
        vindicator: guard('geothermal-plant'),
        warrior: guard('mines'),
      }),
    },
  },
  files: { garrison: { deploy: { starport: 'po', 'geothermal-plant': 'vindicator', mines: 'warrior' } } },
  // Only private files show these.
  withoutACase: ['secret-posts', 'recon-shows'],
});
