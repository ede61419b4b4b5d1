import type { Command } from 'commander';
import { isSealed, readSeal, SECRET, Sealer, sealText } from '../../campaign/dice/sealing';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { commit } from '../../campaign/folder/transaction';
import { refuseIfOver } from '../../campaign/history/resolve';
import { code, paragraph } from '../../core/document';
import { refuse } from '../../core/problems';
import { examples, reasonOf } from '../arguments';
import { printBlocks } from '../terminal';

interface Options {
  lost?: boolean;
  reason?: string;
}

function sealOpenTurn(campaign: Campaign, { lost, reason }: Options): void {
  const turn = campaign.newest;
  refuseIfOver(campaign, { number: turn, position: campaign.stored(turn) });
  if (!isSealed(campaign, turn))
    refuse('The dice are open. To seal them, see "Open dice" in docs/dice.md.', campaign.source.name);
  const sealer = new Sealer(campaign.dir);
  let seal = readSeal(campaign, turn);
  // A seal that the secret still opens is never replaced: that would be a second throw.
  if (!seal || (lost && !sealer.opens(seal))) {
    const why = (): string =>
      `the secret was lost: ${reasonOf(reason ?? refuse('--lost needs --reason TEXT; the report prints it.'))}`;
    seal = seal ? sealer.reseal(seal, why()) : sealer.seal(turn, readSeal(campaign, turn - 1)?.hash);
    commit(campaign.dir, { command: 'seal', turn }, [
      { put: campaign.path(turn, 'dice'), text: sealText(seal) },
      ...sealer.steps,
    ]);
  } else if (lost) printBlocks(paragraph('The secret is here and opens the seal, so the seal stands.'));
  if (!sealer.opens(seal)) {
    const mend = 'Restore it from a backup, or run `coin seal --lost --reason TEXT`.';
    refuse(`Turn ${turn} is sealed, but the secret that opens it is not here. ${mend}`, campaign.shown(SECRET));
  }
  const backUp =
    sealer.steps.length > 0 ? [paragraph('Back up the new secret, ', code(campaign.shown(SECRET)), '.')] : [];
  printBlocks(
    paragraph(`Publish this hash of turn ${turn}'s seed before orders are due: `, code(seal.hash)),
    ...backUp,
  );
}

export function define(command: Command): void {
  command
    .description("seal the open turn's dice if they are not sealed yet, and print the hash")
    .argument('[dir]', "the campaign's folder (default: the one you are in)")
    .option('--lost', 'the secret is lost: give up the seal and make a new one')
    .option('--reason <text>', 'how it was lost; the report prints it')
    .addHelpText('after', examples('seal', 'seal --lost --reason "the laptop died"'))
    .action((dir: string | undefined, options: Options) =>
      Campaign.change(findTurn(dir).dir, async (campaign) => sealOpenTurn(campaign, options)),
    );
}
