import { BIN, ROOT } from '../support/cli';

/** Copies of `start` in which each change to the disk, or every `stride`th, was tripped in turn, by each of `modes` alternately. */
export function* tripped(start, args, { modes = ['kill', 'full'], stride = 1 } = {}) {
  for (let at = 1; ; at += stride) {
    const folder = start.copy();
    const mode = modes[at % modes.length];
    const result = folder.run(process.execPath, ['-r', `${ROOT}/test/support/trip.cjs`, BIN, ...args], {
      TRIP: mode,
      TRIP_AT: at,
    });
    if (!result.stderr.includes('tripped')) {
      expect(at).toBeGreaterThan(8);
      return;
    }
    if (mode === 'full')
      expect([result.status, result.stderr]).toEqual([2, expect.stringContaining('The disk is full')]);
    yield folder;
  }
}
