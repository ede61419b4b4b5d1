import { extname } from 'node:path';
import type { Command } from 'commander';
import { shownPosition } from '../../campaign/history/published';
import { resolvedTurn } from '../../campaign/history/replay';
import { refuse } from '../../core/problems';
import { boardAfter } from '../../engine/turn';
import { drawMap } from '../../report/map';
import { campaignAndTurn, examples, NOW, TURN } from '../arguments';
import { writeOut } from '../notices';

interface Options {
  out: string;
  moves?: boolean;
  now?: boolean;
}

async function run(argument: string | undefined, { out, moves, now }: Options): Promise<void> {
  const type = extname(out).toLowerCase();
  if (type !== '.svg' && type !== '.png') refuse('A map is an SVG or a PNG. End the name with .svg or .png.', out);
  const { campaign, turn } = await campaignAndTurn(argument);
  const { system } = campaign;
  const { position, name, played } = shownPosition(campaign, turn, now);
  const shown = played ?? (moves && turn > campaign.first ? resolvedTurn(campaign, turn - 1).played : undefined);
  const board =
    (shown ? boardAfter(shown) : system.views.board?.(position)) ??
    refuse(`${system.title} has no map. \`coin show\` prints its position.`);
  const svg = drawMap(board, campaign);
  const content = type === '.png' ? (await import('../../report/map/png')).toPng(svg) : svg;
  writeOut(campaign, out, content, shown ? `${name}, with the moves of turn ${shown.number}` : name);
}

export function define(command: Command): void {
  command
    .description('draw the position at the start of a turn')
    .argument('[turn]', TURN)
    .requiredOption('--out <file>', 'the .svg or .png file to write')
    .option('--moves', 'also draw the moves and battles of the turn before')
    .option('--now', NOW)
    .addHelpText(
      'after',
      examples('map --out map.png', 'map turn-05 --moves --out turn-4.svg', 'map --now --out now.png'),
    )
    .action(run);
}
