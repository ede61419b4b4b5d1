// When a turn is undone, amended or taken back by git, nothing of its former attempt may be used unasked or stay
// publishable. Every such route retires the attempt here, and all that is taken away is kept privately.

import { join, posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isZeroOrEmpty } from '../../core/collections';
import type { Adjustment, UmpireBase } from '../../core/files';
import { listed } from '../../core/words';
import { type UmpireEntry, withEntries } from '../../engine/umpire-entries';
import { ProblemList } from '../../input/problem-list';
import { toYaml } from '../../input/yaml/write';
import type { Campaign } from '../folder/campaign';
import { inputSteps } from '../folder/inputs';
import {
  IGNORE,
  INTERIM,
  isPaper,
  MAP,
  OUTBOX,
  PAGES,
  PRIVATE,
  REPORT,
  recordPath,
  SUPERSEDED,
  turnOfPath,
  UNFINISHED,
} from '../folder/names';
import { WrittenFiles } from '../folder/private-copies';
import { bytesOf, filesBelow, lastSuperseded, namesIn } from '../folder/read';
import type { FileStep } from '../folder/transaction';
import { FIXED_PLEDGES } from './fixed-pledges';
import { frozenText, readFrozen } from './frozen';
import { UNTAKEN } from './untaken';

/** Every page that coin has ever written holds its data in this element. */
const PAGE_MARK = '<script id="data"';

/** The content of a file, if it is one of coin's pages. `path` may lead out of the campaign. */
export function pageAt({ dir }: Campaign, path: string): Buffer | undefined {
  const bytes = bytesOf(join(dir, path));
  return bytes?.includes(PAGE_MARK) ? bytes : undefined;
}

/** What a reopened turn keeps of its umpire.yaml. */
type Lasting = (umpire: UmpireBase) => UmpireBase;

/** An adjustment that sets values after the turn was made to fit its result, and would overwrite another. */
function outlastsResult({ when = 'after', set, remove }: Adjustment): boolean {
  return when === 'before' || (when === 'after' && !set && !remove);
}

/** The umpire's standing decisions, without any answer, roll or pledge. */
function standingEntries({ system }: Campaign, umpire: UmpireBase): UmpireBase {
  const { deadline, notes, defaulted, adjustments } = umpire;
  const own = system.files.lastingEntries?.(umpire);
  return { ...own, deadline, notes, defaulted, adjustments: adjustments?.filter(outlastsResult) };
}

/** A turn's state.yaml as coin would write it. */
export function positionText(campaign: Campaign, turn: number): string {
  return toYaml(campaign.stored(turn).file);
}

/** Gathers the steps that retire an attempt, for the transaction that reopens its turn. */
export class Retirement {
  readonly steps: FileStep[] = [];
  /** What the coordinator should be told. */
  readonly notices: string[] = [];
  /** The keys that it takes out of umpire.yaml. */
  readonly withdrawn: string[] = [];
  /** Its folder in superseded/. */
  readonly aside: string;
  private readonly writtenFiles: WrittenFiles;

  constructor(
    private readonly campaign: Campaign,
    command: string,
  ) {
    this.aside = `${SUPERSEDED}/${String(lastSuperseded(campaign.dir) + 1).padStart(2, '0')}-${command}`;
    this.writtenFiles = new WrittenFiles(campaign.dir);
  }

  /** Retires all that came of running `turn`, so that it is open for orders again. */
  attempt(turn: number): this {
    this.answers(turn, (umpire) => standingEntries(this.campaign, umpire));
    this.steps.push(...['frozen', 'commitment'].map((stem) => ({ remove: this.campaign.path(turn, stem) })));
    return this.records(turn).outputs(turn).position(turn);
  }

  /** Notes that a turn's private files belong to its position as it now stands. */
  position(turn: number): this {
    const { campaign } = this;
    // People write the first state.
    const text = turn > campaign.first && new ProblemList().attempt(() => positionText(campaign, turn));
    if (text) this.steps.push({ wrote: campaign.path(turn, 'state'), text });
    return this;
  }

  /**
   * The open turn starts from a new position. If it has begun, its orders and dice stand, and it asks its questions anew.
   * If not, the sides may want other orders, so their pledges go.
   */
  formerPosition(): this {
    const { campaign } = this;
    const { newest } = campaign;
    const { orders } = readFrozen(campaign, newest);
    if (orders) {
      this.answers(newest, (umpire) => {
        const { rolls, pledges, adjustments } = umpire;
        return { ...standingEntries(campaign, umpire), rolls, pledges, adjustments };
      });
      this.steps.push({ put: campaign.path(newest, 'frozen'), text: frozenText({ orders }) });
      return this;
    }
    if (campaign.inputs.some((stem) => campaign.has(newest, stem)))
      this.answers(newest, (umpire) => ({ ...umpire, pledges: undefined }));
    this.steps.push({ remove: recordPath(newest, FIXED_PLEDGES) });
    return this;
  }

  /** Takes away a turn's notices, receipts and other records. The hold that a message has put on orders stays. */
  records(turn: number): this {
    const untaken = recordPath(turn, UNTAKEN);
    this.discard(filesBelow(this.campaign.dir, posix.dirname(untaken)).filter((path) => path !== untaken));
    return this;
  }

  /** Takes away the orders of a turn that now starts from another position. */
  orders(turn: number): this {
    const { campaign } = this;
    const sides = campaign.system.sides.filter((side) => campaign.has(turn, side));
    const paths = sides.map((side) => campaign.path(turn, side));
    this.discard(paths);
    const shown = listed(paths.map((path) => campaign.display(path)));
    if (shown)
      this.notices.push(`Written for a former position, and moved to ${campaign.display(this.aside)}: ${shown}.`);
    return this;
  }

  /** Moves the turns after `turn` aside, with their records. */
  laterTurns(turn: number): this {
    const { campaign, aside } = this;
    const folders = campaign.turnFolders.filter((later) => later > turn).map((later) => campaign.folder(later));
    for (const folder of folders) {
      this.steps.push({ remove: `${folder}/${IGNORE}` }, { move: folder, to: `${aside}/${folder}` });
    }
    const left = folders.filter((folder) => filesBelow(campaign.dir, folder).length > 0);
    if (left.length > 0) this.notices.push(`Moved to ${campaign.display(aside)}: ${listed(left)}.`);
    const written = this.writtenFiles.paths.filter((path) => (turnOfPath(path) ?? turn) > turn);
    this.steps.push(...written.map((path) => ({ remove: path })));
    const records = namesIn(join(campaign.dir, PRIVATE)).filter((name) => (turnOfPath(name) ?? turn) > turn);
    for (const name of records) this.discard(filesBelow(campaign.dir, `${PRIVATE}/${name}`));
    return this;
  }

  /** Removes a turn's report, map and papers, and its half-entered answers. Papers of people's own stay. */
  reports(turn: number): this {
    const pathOf = (name: string): string => `${this.campaign.folder(turn)}/${name}`;
    const isCoins = (name: string): boolean =>
      [REPORT, MAP, INTERIM, UNFINISHED].includes(name) ||
      (isPaper(name) && this.writtenFiles.paths.includes(pathOf(name)));
    for (const name of this.campaign.listing(turn).filter(isCoins)) this.steps.push({ remove: pathOf(name) });
    return this;
  }

  /** Copies a turn aside, and takes away its reports and all of its umpire.yaml but what is `lasting`. */
  private answers(turn: number, lasting: Lasting): this {
    const { campaign, aside } = this;
    for (const name of campaign.listing(turn)) {
      const path = `${campaign.folder(turn)}/${name}`;
      const text = name !== IGNORE && bytesOf(join(campaign.dir, path));
      if (text) this.steps.push({ put: `${aside}/${path}`, text, input: true });
    }
    this.withdrawEntries(turn, lasting);
    return this.reports(turn);
  }

  /** Takes away the outbox, the page, and whatever `--out` has written since `turn` opened. */
  outputs(turn: number): this {
    const { dir } = this.campaign;
    const pages = PAGES.filter((path) => pageAt(this.campaign, path));
    return this.withdrawOutputs([...pages, ...filesBelow(dir, OUTBOX), ...this.writtenFiles.exportedSince(turn)]);
  }

  /** Takes away the pages and posts that were written here since `turn` opened. Those that git has brought stay. */
  exportsSince(turn: number): this {
    return this.withdrawOutputs(this.writtenFiles.exportedSince(turn));
  }

  private withdrawOutputs(paths: readonly string[]): this {
    const distinct = [...new Set(paths)];
    this.discard(distinct);
    // So that the next post puts the page back.
    for (const path of PAGES) if (distinct.includes(path)) this.steps.push({ wrote: path, text: '' });
    const names = new Set(distinct.map((path) => (path.startsWith(`${OUTBOX}/`) ? OUTBOX : path)));
    const shown = listed([...names].map((path) => this.campaign.display(path)));
    const copies = this.campaign.display(`${PRIVATE}/kept`);
    if (shown) this.notices.push(`Out of date, and moved to ${copies}: ${shown}. \`coin post\` writes what holds now.`);
    return this;
  }

  private discard(paths: readonly string[]): void {
    this.steps.push(...paths.map((path) => ({ discard: path })));
  }

  private withdrawEntries(turn: number, lasting: Lasting): void {
    const { campaign } = this;
    const source = campaign.file(turn, 'umpire');
    if (!source) return;
    const edit = new ProblemList().attempt(() => {
      const file = source.read(campaign.system.files.formats.umpire);
      const kept = new Map<string, unknown>(Object.entries(lasting(file)));
      const entries = Object.entries(file).flatMap(([key, value]): UmpireEntry[] => {
        const rest = kept.get(key);
        return isDeepStrictEqual(rest, value) ? [] : [{ keys: [key], value: isZeroOrEmpty(rest) ? undefined : rest }];
      });
      const staying = Object.keys(file).filter((key) => !entries.some(({ keys }) => keys[0] === key));
      return { text: withEntries(source.text, entries), gone: entries.map(({ keys }) => keys[0]), staying };
    });
    // A file that cannot be read or edited must not keep a turn from being reopened.
    const { text, gone, staying } = edit ?? { text: '', gone: ['all its entries'], staying: [] };
    this.withdrawn.push(...gone);
    if (gone.length > 0) {
      this.steps.push(...inputSteps(campaign, turn, 'umpire', text));
      this.notices.push(`Set aside from ${source.name}, as they belong to the former attempt: ${listed(gone)}.`);
    }
    if (staying.length > 0) this.notices.push(`Still in force in ${source.name}: ${listed(staying)}.`);
  }
}
