// What the benchmark does in guided mode.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as folders from './folders.mts';
import type { Guided } from './keys.mts';

export interface Sitting {
  name: string;
  folder: folders.Folder;
  drive(guided: Guided, dir: string): Promise<void>;
}

function week(name: string, played: folders.Folder, side: string): Sitting {
  return {
    name: `keys of a week, ${name}`,
    folder: folders.fresh(folders.withMessage(folders.reopened(played), side)),
    async drive(guided, dir) {
      await guided.choose(`Paste new orders of ${side.toUpperCase()}`);
      await guided.paste(readFileSync(join(dir, folders.MESSAGE), 'utf8'));
      await guided.choose('Umpiring');
      await guided.choose('Adjust the position');
      await guided.back();
      await guided.choose('Change a house rule');
      await guided.back();
      await guided.choose('Back');
      await guided.choose('Proofread');
      await guided.start('Play turn');
    },
  };
}

/** Each figure moves, and fires at the one opposite. Nobody else sees it, and nobody is in cover. */
function liveRound(figures: number): Sitting {
  return {
    name: `keys of a live Sangin round, ${figures} figures`,
    folder: folders.fresh(folders.liveSkirmish(figures)),
    async drive(guided) {
      await guided.start('Play turn');
      await guided.choose('Enter the next actions');
      const acted = new Set<string>();
      while (!guided.prompt.includes('Every question')) {
        const [figure = '', side, rank] = /What ([BR])(\d+) does/.exec(guided.prompt) ?? [];
        const usual = /or\s+none\]/.test(guided.prompt.replaceAll('│', '')) ? 'none' : '';
        await guided.type(figure && !acted.has(figure) ? `m, f ${side === 'B' ? 'R' : 'B'}${rank}.` : usual);
        acted.add(figure);
      }
      await guided.choose('Go on');
    },
  };
}

export const SITTINGS: Sitting[] = [
  week('karsu-highlands', folders.shipped('karsu-highlands'), 'red'),
  week('altar-valley x10', folders.enlarged('altar-valley', 10), 'red'),
  liveRound(40),
];
