import type { Command } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { campaignAround } from '../../campaign/folder/find';
import { type Block, heading, list, paragraph, strong } from '../../core/document';
import { fold, suggestion } from '../../core/names';
import { refuse } from '../../core/problems';
import type { Ruling } from '../../core/rulings';
import type { System } from '../../core/system';
import { listed, quoted } from '../../core/words';
import { editionAt } from '../../engine/editions';
import { rulingsUnder } from '../../engine/house-rules';
import { registry } from '../../systems/registry';
import { examples } from '../arguments';
import { printBlocks } from '../terminal';

interface Book {
  title: string;
  rulings: readonly Ruling[];
}

const bookOf = ({ title, rulings }: System): Book => ({ title, rulings: rulings() });

/** The rulings of the system that was named, or the campaign's with its own numbers, or else those of every system. */
async function booksFor(named: string | undefined): Promise<Book[]> {
  if (named !== undefined) {
    const registered = registry.get(fold(named));
    if (!registered) refuse(`There is no system ${quoted(named)}. ${suggestion(named, [...registry.keys()])}`);
    return [bookOf(await registered.load())];
  }
  const dir = campaignAround('.');
  if (!dir) return Promise.all([...registry.values()].map(({ load }) => load().then(bookOf)));
  const campaign = await Campaign.open(dir);
  const { system, newest } = campaign;
  return [{ title: system.title, rulings: rulingsUnder(system, editionAt(campaign, newest)) }];
}

async function run(words: string[], options: { system?: string }): Promise<void> {
  const books = await booksFor(options.system);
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
