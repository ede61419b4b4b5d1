import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, posix, resolve, sep } from 'node:path';
import type { StateBase } from '../../core/files';
import { type Problem, refuse, refuseIfAny } from '../../core/problems';
import type { System } from '../../core/system';
import { listed } from '../../core/words';
import { type Edition, type Game, readEditions, systemOf } from '../../engine/editions';
import { carryOver, readStoredState, type Snapshot } from '../../engine/position';
import { type Opening, openTurn, type ReadTurn, readTurn, type TurnFiles, withOverrides } from '../../engine/turn';
import { Source } from '../../input/source';
import { refuseLink } from './disk';
import { withUpgradeHint } from './former-format';
import { lock } from './lock';
import { lookAlikes } from './look-alikes';
import { isPaper, LATEST, messagePath, PENDING, PICTURE_NAME, turnFolder, turnOfFolder } from './names';
import { copiesOf } from './private-copies';
import { bytesOf, displayPath, entriesIn, exists, LARGEST_STATE_KB, loadSource, readBytes, yamlNames } from './read';
import { recover, type TransactionInfo } from './transaction';

const SIGNATURES: Readonly<Record<string, string>> = { '89504e': 'png', ffd8ff: 'jpeg' };
const LARGEST_PICTURE_MB = 8;

/** Lists a campaign's or a turn's folder. It refuses an input that is a link, which could make coin print a secret. */
function listingOf(folder: string): string[] {
  const entries = entriesIn(folder);
  const link = entries.find((entry) => entry.isSymbolicLink() && /^turn-\d+$|\.ya?ml$/i.test(entry.name));
  return link ? refuseLink(join(folder, link.name)) : entries.map(({ name }) => name);
}

function soleName(folder: string, names: readonly string[], stem: string): string | undefined {
  const found = yamlNames(names, stem);
  if (found.length < 2) return found[0];
  return refuse(
    `There are both ${listed(found)}, and only one could count. Delete one.`,
    displayPath(join(folder, found[0])),
  );
}

/** Replacement contents for some of a turn's files, by file name without its extension. */
type FileOverrides = Readonly<Record<string, string | object>>;

const editionsBySource = new WeakMap<Source, readonly Edition[]>();

/** A campaign's folder as it stood when it was opened. */
export class Campaign implements Game {
  /** The turn that the campaign starts at. */
  readonly first: number;
  /** The last turn that has a state: the open turn, or the final position. */
  readonly newest: number;
  private readonly folders = new Map<number, string>();
  private readonly listings = new Map<number, string[]>();
  private readonly sources = new Map<string, Source>();
  private readonly states = new Map<number, Snapshot>();
  private readonly shownDir: string;

  private constructor(
    readonly dir: string,
    /** The names in the top folder. */
    readonly names: readonly string[],
    readonly source: Source,
    readonly system: System,
    /** The text of files that are not saved yet, by path. They are read in place of those on the disk. */
    readonly drafts: ReadonlyMap<string, string> = new Map(),
  ) {
    this.shownDir = displayPath(dir);
    for (const [path, text] of drafts) this.sources.set(path, new Source(this.display(path), text));
    for (const name of names) {
      const turn = turnOfFolder(name);
      if (turn === undefined) continue;
      const twin = this.folders.get(turn);
      if (twin) refuse(`This and ${twin} are both turn ${turn}. Keep one.`, this.display(name));
      this.folders.set(turn, name);
    }
    const turns = this.turnFolders;
    if (turns.length === 0) refuse('This campaign has no turn. Add turn-01/state.yaml.', source.name);
    this.first = turns[0];
    this.newest = turns.findLast((turn) => this.has(turn, 'state')) ?? this.first;
    // Later folders may have gaps: git leaves the private files of turns that it takes back.
    for (const [index, turn] of turns.filter((each) => each <= this.newest).entries()) {
      const lacking = turnFolder(this.first + index);
      if (turn !== this.first + index) {
        refuse(
          `There is a gap in the turns: ${lacking} is missing before this one. Restore it.`,
          this.display(this.folder(turn)),
        );
      }
      if (!this.has(turn, 'state')) {
        refuse('This file is missing. Restore it, for example from git.', this.display(this.path(turn, 'state')));
      }
    }
  }

  /**
   * Opens a campaign for reading. It first finishes any interrupted transaction, so that no turn is seen half-written.
   */
  static async open(dir: string): Promise<Campaign> {
    return exists(join(dir, PENDING)) ? Campaign.change(dir, async (campaign) => campaign) : Campaign.read(dir);
  }

  /** Opens a campaign for writing, and holds its lock until `work` ends. */
  static async change<Value>(
    dir: string,
    work: (campaign: Campaign, finished?: TransactionInfo) => Promise<Value>,
  ): Promise<Value> {
    const release = lock(dir);
    try {
      const finished = recover(dir);
      return await work(await Campaign.read(dir), finished);
    } finally {
      release();
    }
  }

  private static async read(dir: string): Promise<Campaign> {
    const names = listingOf(dir);
    const source = loadSource(join(dir, soleName(dir, names, 'campaign') ?? 'campaign.yaml'));
    return new Campaign(resolve(dir), names, source, await systemOf(source));
  }

  /** The campaign as it would be once the file at `path` held `text`. */
  withDraft(path: string, text: string): Campaign {
    const source = path === this.fileName ? new Source(this.source.name, text) : this.source;
    return new Campaign(this.dir, this.names, source, this.system, new Map(this.drafts).set(path, text));
  }

  get editions(): readonly Edition[] {
    const editions = editionsBySource.get(this.source) ?? readEditions(this.system, this.source);
    editionsBySource.set(this.source, editions);
    return editions;
  }

  get fileName(): string {
    return yamlNames(this.names, 'campaign')[0];
  }

  /** The files that people write in a turn's folder, without their extension: the sides and `umpire`. */
  get inputs(): string[] {
    return [...this.system.sides, 'umpire'];
  }

  /** The open turn's input files that this command has read so far. */
  get inputsRead(): string[] {
    const isRead = (name: string): boolean => this.sources.has(`${this.folder(this.newest)}/${name}`);
    return this.inputs.filter((stem) => yamlNames(this.listing(this.newest), stem).some(isRead));
  }

  /** The paths of the pictures that maps are drawn on. */
  get backgrounds(): string[] {
    const names = this.editions.flatMap(({ file }) => ('background' in file ? [String(file.background)] : []));
    const paths = new Set(names.map((name) => posix.normalize(name.replaceAll('\\', '/'))));
    return [...paths].filter((path) => PICTURE_NAME.test(path) && !/^[./]/.test(path));
  }

  /** Every turn that has a folder, in order. Orders may be filed ahead of their turn. */
  get turnFolders(): number[] {
    return [...this.folders.keys()].sort((a, b) => a - b);
  }

  get resolvedTurns(): number[] {
    return this.turnFolders.filter((turn) => turn < this.newest);
  }

  folder(turn: number): string {
    return this.folders.get(turn) ?? turnFolder(turn);
  }

  /** The names in a turn's folder. */
  listing(turn: number): readonly string[] {
    const known = this.listings.get(turn);
    if (known) return known;
    const folder = this.folder(turn);
    const drafted = [...this.drafts.keys()].filter((path) => posix.dirname(path) === folder);
    const names = [...new Set([...listingOf(join(this.dir, folder)), ...drafted.map((path) => posix.basename(path))])];
    this.listings.set(turn, names);
    return names;
  }

  /** Only the open turn writes papers, so a replay need not look. */
  hasPapersBefore(turn: number): boolean {
    return turn === this.newest && this.resolvedTurns.some((each) => this.listing(each).some(isPaper));
  }

  has(turn: number, stem: string): boolean {
    return yamlNames(this.listing(turn), stem).length > 0;
  }

  /** Where a turn's YAML file is, or would be, within the campaign. */
  path(turn: number, stem: string): string {
    const folder = this.folder(turn);
    return `${folder}/${soleName(join(this.dir, folder), this.listing(turn), stem) ?? `${stem}.yaml`}`;
  }

  /** A path within the campaign, as messages show it. */
  display(path: string): string {
    // Seen from within the campaign, the shortest way to a file need not lead through its top.
    return this.shownDir.endsWith('..') ? displayPath(join(this.dir, path)) : join(this.shownDir, path);
  }

  file(turn: number, stem: string): Source | undefined {
    if (!this.has(turn, stem)) return undefined;
    return this.load(this.path(turn, stem));
  }

  private load(path: string): Source {
    const largest = /(^latest|\/state)\./i.test(path) ? LARGEST_STATE_KB : undefined;
    const source = this.sources.get(path) ?? loadSource(join(this.dir, path), largest, this.display(path));
    this.sources.set(path, source);
    return source;
  }

  files(turn: number): TurnFiles {
    return (name) => {
      if (name === 'campaign') return this.source;
      // Missing orders make the turn wait anyway. In any other case a misnamed copy would be ignored in silence.
      if (turn === this.newest && (name === 'umpire' || this.has(turn, name)))
        refuseIfAny(this.misnamedFiles(turn, name));
      return this.file(turn, name);
    };
  }

  /** Files that may have been meant as an input: under another name or, where the turn lacks it, in the top folder. */
  misnamedFiles(turn: number, stem: string): Problem[] {
    const [folder, proper] = [this.folder(turn), this.display(this.path(turn, stem))];
    const isPresent = this.has(turn, stem);
    const isTaken = (path: string): boolean => {
      const bytes = bytesOf(join(this.dir, path));
      const messages = copiesOf(this.dir, messagePath(folder, stem));
      return messages.some((copy) => bytes && bytesOf(join(this.dir, copy))?.equals(bytes));
    };
    const inside = lookAlikes(this.listing(turn), stem).map((name) => `${folder}/${name}`);
    const message = isPresent
      ? `This file is not read, but looks like another version of ${proper}. Keep the right one under that name, and move the other away.`
      : `This file is not read. Rename it to ${proper}, or move it away.`;
    return [...inside, ...(isPresent ? [] : yamlNames(this.names, stem))]
      .filter((path) => !isTaken(path))
      .map((path) => ({ file: this.display(path), message }));
  }

  get latest(): Source | undefined {
    return this.names.includes(LATEST) ? this.load(LATEST) : undefined;
  }

  /** The position at the start of a turn, as its state.yaml has it. */
  stored(turn: number): Snapshot {
    return this.states.get(turn) ?? this.cacheSnapshot(readStoredState(this, this.stateSource(turn), turn));
  }

  /** As `stored`, checked for form alone. */
  storedFile(turn: number): StateBase {
    return this.stateSource(turn).read(this.system.files.formats.state);
  }

  private stateSource(turn: number): Source {
    const span = `The campaign runs from turn ${this.first} to turn ${this.newest} so far.`;
    return this.file(turn, 'state') ?? refuse(`There is no turn ${turn}. ${span}`, this.display(this.folder(turn)));
  }

  /** Caches a state that is known to equal the stored one, which saves parsing it. */
  cacheSnapshot(snapshot: Snapshot): Snapshot {
    this.states.set(snapshot.file.turn, snapshot);
    return snapshot;
  }

  /** The public position at the start of a turn: the stored one, fitted to the campaign's changes. */
  position(turn: number): Snapshot {
    return carryOver(this, this.stored(turn), this.source).snapshot;
  }

  opening(turn: number): Opening {
    return openTurn(this, this.stored(turn), this.files(turn));
  }

  readTurn(turn: number, sides?: readonly string[]): ReadTurn {
    const read = (): ReadTurn => this.readWithOverrides(turn, {}, sides);
    return this.has(turn, 'frozen') ? withUpgradeHint(this, read) : read();
  }

  /** Reads a turn as it would be once `overrides` were saved. */
  readWithOverrides(turn: number, overrides: FileOverrides, sides?: readonly string[]): ReadTurn {
    const sources = Object.entries(overrides).map(([stem, text]) => [
      stem,
      new Source(this.display(this.path(turn, stem)), text),
    ]);
    return readTurn(
      this,
      turn,
      () => this.stored(turn),
      withOverrides(this.files(turn), Object.fromEntries(sources)),
      sides,
    );
  }

  /**
   * A picture in the campaign's folder, as a data URI. It goes into public files, so it is checked to be a real
   * picture.
   */
  picture(name: string): string {
    const refused = (message: string): never => this.source.refuse(['background'], message);
    const path = resolve(this.dir, name);
    if (!PICTURE_NAME.test(name)) refused('A background is a .png or .jpg file.');
    if (!existsSync(path) || !statSync(path).isFile()) refused("There is no such picture in the campaign's folder.");
    const real = realpathSync(path);
    if (!real.startsWith(join(realpathSync(this.dir), sep)) || !PICTURE_NAME.test(real)) {
      refused("This picture is outside the campaign's folder. Copy it in.");
    }
    if (statSync(real).size > LARGEST_PICTURE_MB * 2 ** 20)
      refused(`This picture is over ${LARGEST_PICTURE_MB} MB. Shrink it.`);
    const bytes = readBytes(real);
    const type =
      SIGNATURES[bytes.toString('hex', 0, 3)] ?? refused('This file is not a PNG or a JPEG. Save it as one.');
    return `data:image/${type};base64,${bytes.toString('base64')}`;
  }
}
