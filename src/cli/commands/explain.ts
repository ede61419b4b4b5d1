import type { Command } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { campaignAround } from '../../campaign/folder/find';
import { type Block, heading, list, paragraph, strong } from '../../core/document';
import { fold, suggestion } from '../../core/names';
import { refuse } from '../../core/problems';
import type { System } from '../../core/system';
import { listed, quoted } from '../../core/words';
import { registry } from '../../systems/registry';
import { examples } from '../arguments';
import { printBlocks } from '../terminal';

/** The system that was named, or the campaign's, or else all of them. */
async function systemsFor(named: string | undefined): Promise<System[]> {
  if (named !== undefined) {
    const registered = registry.get(fold(named));
    if (!registered) refuse(`There is no system ${quoted(named)}. ${suggestion(named, [...registry.keys()])}`);
    return [await registered.load()];
  }
  const dir = campaignAround('.');
  return dir ? [(await Campaign.open(dir)).system] : Promise.all([...registry.values()].map(({ load }) => load()));
}

async function run(words: string[], options: { system?: string }): Promise<void> {
  const systems = await systemsFor(options.system);
  const books = systems.map(({ title, rulings }) => ({ title, rulings: rulings() }));
  // A citation may be pasted as the report has it: "(rulings D6 and J14)".
  const ids = words
    .flatMap((word) => word.match(/[\w-]+/g) ?? [word])
    .filter((word) => !/^(rulings?|and)$/i.test(word));
  const explained = (typed: string): Block[] => {
    const blocks = books.flatMap(({ title, rulings }) =>
      rulings
        .filter(({ id }) => fold(id) === fold(typed))
        .flatMap(({ id, subject, text }) => [heading(`${title}, ruling ${id}: ${subject}`, 3), paragraph(text)]),
    );
    if (blocks.length > 0) return blocks;
    const titles = listed(
      books.map(({ title }) => title),
      'or',
    );
    return refuse(`There is no ruling ${quoted(typed)} in ${titles}. \`coin explain\` alone lists them.`);
  };
  const index = books.flatMap(({ title, rulings }) => [
    heading(title),
    list(rulings.map(({ id, subject }) => [strong(id), `: ${subject}`])),
  ]);
  printBlocks(...(ids.length > 0 ? ids.flatMap(explained) : index));
}

export function define(command: Command): void {
  command
    .description('print a ruling that a report cites')
    .argument('[ruling...]', 'its id, such as J14 (default: list them all)')
    .option('--system <id>', "whose rulings (default: the campaign's system, or all outside a campaign)")
    .addHelpText('after', examples('explain J14', 'explain D6 D12'))
    .action(run);
}
