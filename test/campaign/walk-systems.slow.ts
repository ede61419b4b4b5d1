import { readdirSync, statSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import seedrandom from 'seedrandom';
import { Campaign } from '../../src/campaign/folder/campaign';
import { botOptions } from '../../src/core/lab';
import { askedFields, dottedPath } from '../../src/engine/answers';
import { botsOf } from '../../src/engine/bots';
import { envelopeOf } from '../../src/engine/message';
import { positionKnownTo } from '../../src/engine/turn';
import { writeMessage } from '../../src/input/messages/write';
import { Folder } from '../support/cli';
import { cloneOf, tryCommit } from './repository';

const WALKS = Number(process.env.COIN_WALKS ?? 1);
const FIRST = Number(process.env.COIN_FIRST_WALK ?? 1);
const STEPS = Number(process.env.COIN_WALK_STEPS ?? 12);
const WORD = /plum\d+x/g;

/** For each system: a scenario, and a correction that changes the position after any turn. */
const SCENARIOS = {
  'altar-valley': 'add: {meter: 1}',
  'yunnah-sindh': 'add: {rebels.credits: 1000}',
  'konrad-relief': 'add: {rsus.PG3.infantry: -1}',
  'firefly-sarband': 'add: {coalition.coin: 1}',
  'sangin-village': 'add: {figures.B.suppression: 1}',
};

/** What a reopened turn's umpire.yaml may still hold. */
const STANDING = ['adjustments', 'battles', 'deadline', 'defaulted', 'notes', 'penalties'];

/**
 * A coordinator whose commanders keep changing their minds. Each message has a word of its own, which the report prints,
 * so the words tell which orders were played and which are public. The walk keeps its own account of what should hold.
 */
class Walk {
  log = [];
  sent = 0;
  /** By side, in the open turn: the word of the orders in force, whether those are on hold, and a pledged message. */
  inForce = {};
  held = {};
  pledged = {};
  /** Orders have been taken since the turn opened or was reopened. */
  hasOrders = false;
  /** By turn, the words that it stands resolved with. */
  resolved = new Map();
  /** Every word that a turn was ever resolved with. Git's history may keep those. */
  played = new Set();
  handovers = [];
  /** The computer that handed over last. */
  other;
  undrawn = [];
  outside = new Folder();

  constructor(
    readonly scenario,
    readonly random,
  ) {
    this.enter(new Folder());
    this.top.git('init', '-q');
    this.top.must(0, 'new', 'game', '--scenario', scenario);
    this.folder.write({ '.secret/dice': `the secret ${random()}\n` }).remove('turn-01/dice.yaml');
    // Coin 2 waits only for battles that are fought by hand.
    if (scenario === 'altar-valley') this.folder.edit('campaign.yaml', /$/, 'battles: ask\n');
    this.coin(0, 'seal');
    this.commit();
    this.status = this.readStatus();
    this.sides = Object.keys(this.status.orders);
  }

  /** The campaign lies in a subfolder, so that messages can be saved beside it, where git would take them. */
  enter(top) {
    this.top = top;
    this.folder = top.in('game');
  }

  pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }

  /** Picks at random, but each choice once before any comes again. */
  draw(choices) {
    if (this.undrawn.length === 0) this.undrawn = [...choices.keys()];
    return choices[this.undrawn.splice(Math.floor(this.random() * this.undrawn.length), 1)[0]];
  }

  coin(expected, ...args) {
    const { status, all, stdout } = this.folder.coin(...args);
    this.log.push(`coin ${args.join(' ')}: ${status}`.slice(0, 200));
    if (![expected].flat().includes(status)) throw new Error(`expected ${expected}:\n${all}`);
    return { status, all, stdout };
  }

  readStatus() {
    return JSON.parse(this.folder.coin('status', '--json').stdout);
  }

  path(turn, name) {
    return `turn-${String(turn).padStart(2, '0')}/${name}`;
  }

  wordOf(turn, side) {
    const path = this.path(turn, `${side}.yaml`);
    return this.folder.has(path) ? this.folder.read(path).match(WORD)?.[0] : undefined;
  }

  /** Saves a bot's orders as a message, and returns its file's name and its word. */
  async message(side, more = '') {
    const campaign = await Campaign.open(this.folder.dir);
    const opening = campaign.opening(campaign.newest);
    const word = `plum${++this.sent}x`;
    const bots = await botsOf(campaign.system);
    const bot = bots.get('doctrine') ?? bots.get('random');
    const orders = bot(positionKnownTo(opening, side), side, botOptions(`${this.random()}`, side));
    const text = writeMessage(envelopeOf(opening, side), orders, `${word}-and-a-long-tail-to-it`) + more;
    const name = `../mail-${this.sent}.txt`;
    this.folder.write({ [name]: text });
    return { name, word };
  }

  async take(side) {
    const { name, word, text } = this.pledged[side] ?? (await this.message(side));
    if (text) this.folder.write({ [name]: text });
    this.coin(0, 'take', '--side', side, name, ...(this.status.playersOwing ? ['--whole-side'] : []));
    [this.inForce[side], this.held[side], this.hasOrders] = [word, false, true];
  }

  async refused(side) {
    const { name } = await this.message(side, 'But not if the zebra is there.\n');
    const { all } = this.coin(2, 'take', '--side', side, name);
    this.held[side] = this.inForce[side] !== undefined;
    expect(all.includes('on hold')).toBe(this.held[side] && !this.status.frozen);
  }

  async pledge(side) {
    const { name, word } = await this.message(side);
    const { status, stdout } = this.coin(this.hasOrders ? 2 : 0, 'pledge', '--side', side, name);
    if (status === 2) return;
    const pledge = /[0-9a-f]{40}/;
    expect(pledge.exec(this.coin(0, 'pledge', '--side', side, name).stdout)[0]).toBe(pledge.exec(stdout)[0]);
    this.pledged[side] = { name, word, text: this.folder.read(/--side \S+\s+(\S+)\s*$/.exec(stdout)[1]) };
    [this.inForce[side], this.held[side]] = [undefined, false];
  }

  /** Answers a question with legal values, which the rules may still refuse together. */
  answer() {
    const request = this.pick(this.status.requests);
    const answers = new Map();
    const open = () => askedFields(request, answers).find((field) => !answers.has(field) && !isLeftOut(field));
    const isLeftOut = (field) => field.unstored || (field.optional && request.fields.some((each) => !each.optional));
    for (let field = open(); field; field = open()) answers.set(field, this.valueFor(field));
    const settings = [...answers].flatMap(([field, value]) =>
      value === undefined ? [] : `${dottedPath(request, field)}=${value}`,
    );
    const word =
      request.instead && `${dottedPath(request, request.instead)}=${this.pick(request.instead.choices).value}`;
    const isWord = word && (settings.length === 0 || this.random() < 0.3);
    if (isWord || settings.length > 0) this.coin([0, 2, 3], 'answer', '--set', ...(isWord ? [word] : settings));
  }

  valueFor(field) {
    const times = (value) => Array.from({ length: field.count ?? 1 }, (_, index) => value(index)).join('; ');
    return {
      choice: () => this.pick(field.choices)?.value,
      choices: () => (this.random() < 0.5 ? 'none' : (this.pick(field.choices)?.value ?? 'none')),
      number: () => times(() => Math.min(field.least + this.pick([0, 1, 6]), field.most ?? 99)),
      strength: () => times(() => Math.floor(field.most * this.pick([0.5, 1]))),
      'yes-no': () => 'yes',
      text: () => (field.count ? times((index) => `hex${index}`) : (field.suggested ?? 'done')),
    }[field.type]();
  }

  get lacksOrders() {
    return this.sides.some((side) => !this.inForce[side] || (this.held[side] && !this.status.frozen));
  }

  resolve() {
    const { turn, status } = this.status;
    const waits = this.lacksOrders;
    const ended = this.coin(waits || status === 'waiting' ? 3 : [0, 3], 'resolve').status === 0;
    if (waits) expect(this.folder.has(this.path(turn, 'interim.md'))).toBe(false);
    if (!ended) return;
    const words = this.sides.map((side) => this.inForce[side]);
    const report = this.folder.read(this.path(turn, 'report.md'));
    // The Garrison's word may be as secret as its posts.
    const told = /Words: .*secret until/.test(report) ? words.slice(0, 1) : words;
    expect([report.match(WORD), this.sides.map((side) => this.wordOf(turn, side))]).toEqual([told, words]);
    this.resolved.set(turn, { ...this.inForce, held: this.held });
    for (const word of words) this.played.add(word);
    this.open({});
  }

  /** A turn opens, or opens again with the orders and holds that it had. */
  open({ held = {}, ...inForce }) {
    Object.assign(this, { inForce, held: { ...held }, pledged: {}, hasOrders: false });
  }

  /** Does what `status` says comes next. */
  async next() {
    const [, command, , ...options] = this.status.next.split(' ');
    expect(command === 'take').toBe(this.lacksOrders);
    if (command === 'take') return this.take(options[1]);
    if (command === 'resolve') return this.resolve();
    expect(command).toBe('answer');
    this.coin(3, 'answer');
    return this.answer();
  }

  /** Runs a command that one of the remarks of `status` offers. */
  offered() {
    const args = this.pick(this.status.remarks.flatMap((remark) => /`coin ([^`]*)`/.exec(remark)?.[1] ?? []))?.split(
      ' ',
    );
    this.coin(0, ...args);
    if (args.includes('--keep-earlier')) this.held[args[2]] = false;
  }

  undo() {
    const turn = this.status.turn - (this.status.frozen ? 0 : 1);
    if (turn < 1) return this.coin(2, 'undo');
    this.coin(0, 'undo');
    this.open(this.resolved.get(turn) ?? { ...this.inForce, held: this.held });
    this.resolved.delete(turn);
    this.expectNoAnswers(turn, STANDING);
  }

  expectNoAnswers(turn, standing) {
    const path = this.path(turn, 'umpire.yaml');
    const umpire = (this.folder.has(path) && this.folder.yaml(path)) || {};
    expect(Object.keys(umpire).filter((key) => !standing.includes(key))).toEqual([]);
    expect(Object.values(umpire.battles ?? {}).filter((mark) => mark !== 'manual')).toEqual([]);
    expect(this.folder.has(this.path(turn, 'unfinished-answers.txt'))).toBe(false);
  }

  amend() {
    const { turn, frozen } = this.status;
    if (turn === 1) return;
    const setting = `adjustments+={reason: a slip, ${SCENARIOS[this.scenario]}}`;
    // The piece may be gone, or the value at its limit.
    if (this.coin([0, 2], 'amend', `${turn - 1}`, '--set', setting, '--write', '--reason', 'a slip').status) return;
    this.expectNoAnswers(turn, frozen ? [...STANDING, 'pledges'] : STANDING);
    if (!frozen) Object.assign(this, { pledged: {}, hasOrders: false });
  }

  /** Plays the turn in a commit of its own, sends orders for the next, and has git take that commit back. */
  async revert() {
    const { turn } = this.status;
    this.commit();
    await this.advance();
    if (!this.resolved.has(turn)) return;
    this.commit();
    this.coin(0, 'post');
    if (this.readStatus().status !== 'over') await this.take(this.sides[0]);
    this.log.push('git revert');
    this.top.git('revert', '--no-edit', 'HEAD');
    const words = this.resolved.get(turn);
    this.resolved.delete(turn);
    expect(this.readStatus().next).toMatch(/^coin seal/);
    this.coin(2, 'post');
    this.coin(0, 'seal');
    // Git removes the orders that it had, and leaves those that were still secret.
    this.open(Object.fromEntries(this.sides.map((side) => [side, this.wordOf(turn, side) && words[side]])));
    this.hasOrders = false;
  }

  commit() {
    const { status, all } = tryCommit(this.top);
    this.log.push(`commit: ${status}`);
    if (status !== 0) throw new Error(all);
  }

  /** The other computer takes over, in a new clone or after a pull, and must find the turn as it was left. */
  handOver() {
    const file = this.outside.path(`${this.handovers.length}.handover`);
    this.commit();
    this.coin(0, 'handover', '--out', file);
    this.handovers.push(file);
    const [from, to] = [this.top, this.other ?? cloneOf(this.top)];
    this.log.push('git pull');
    to.git('pull', '-q', '--ff-only', from.dir);
    this.other = from;
    this.enter(to);
    this.coin(0, 'handover', '--from', file);
    this.coin(0, 'replay');
    const essence = ({ status, frozen, orders, requests, next }) => ({ status, frozen, orders, requests, next });
    expect(essence(this.readStatus())).toEqual(essence(this.status));
  }

  oldHandover() {
    const before = this.folder.contents();
    this.coin([0, 2], 'handover', '--from', this.pick(this.handovers));
    expect(this.folder.contents()).toEqual(before);
  }

  /** Follows `status` until `isFar`, the turn ends, or its answers keep being refused. */
  async advance(isFar = () => false) {
    const { turn } = this.status;
    for (let left = 10; left > 0 && this.status.turn === turn && !isFar(); left--) {
      await (this.status.remarks.some((remark) => remark.includes('`coin ')) && this.random() < 0.5
        ? this.offered()
        : this.next());
      this.status = this.readStatus();
    }
  }

  tell() {
    const { status, frozen } = this.status;
    this.coin(0, 'publish', ...this.pick([[], ['--out', '../site/index.html']]));
    if (this.random() < 0.5) this.coin(status === 'ready' && frozen ? [0, 2] : 0, 'post');
  }

  /** Second attempts go wrong only once there has been a first, so most steps begin by taking the turn further. */
  async step() {
    const { status, frozen } = this.status;
    if (status === 'over') {
      this.undo();
      return this.check();
    }
    const side = this.pick(this.sides);
    const reopen = () => this.status.frozen && this.undo();
    const untilOrdersAreIn = () => this.advance(() => this.status.status === 'ready');
    const someWay = () => this.advance(() => this.status.frozen && this.random() < 0.3);
    const actions = this.draw([
      [someWay, () => this.tell(), () => this.undo()],
      [() => this.advance(), () => this.tell(), () => this.undo()],
      [() => this.status.turn === 1 && this.advance(), someWay, () => this.amend()],
      [reopen, untilOrdersAreIn, () => this.refused(side), () => this.resolve(), () => this.offered()],
      [reopen, untilOrdersAreIn, () => this.refused(side), () => this.next()],
      [reopen, untilOrdersAreIn, () => this.revert()],
      [reopen, () => this.pledge(side)],
      [() => (frozen ? this.refused(side) : this.take(side))],
      [() => this.handOver(), someWay, () => this.oldHandover()],
      [() => this.commit(), () => this.undo()],
      [() => this.tell(), () => this.handOver(), () => this.undo(), () => this.advance(), () => this.handOver()],
    ]);
    for (const action of actions) {
      if (this.status.status === 'over') return;
      await action();
      this.check();
    }
  }

  /** The words in all that is meant for everyone, and in all that `git add -A` would take. */
  publicWords() {
    const listed = this.top.git('ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
    const outbox = this.folder.has('outbox/public') ? readdirSync(this.folder.path('outbox/public')) : [];
    const paths = [...listed, ...outbox.map((name) => `game/outbox/public/${name}`)];
    const isFile = (path) => statSync(this.top.path(path), { throwIfNoEntry: false })?.isFile();
    return paths.filter(isFile).flatMap((path) => {
      const text = this.top.read(path);
      const packed = /<script id="data"[^>]*>([^<]*)/.exec(text)?.[1];
      const all = packed ? text + inflateRawSync(Buffer.from(packed, 'base64')) : text;
      return (all.match(WORD) ?? []).map((word) => ({ word, path }));
    });
  }

  check() {
    // Before `status`, which may repair things.
    const told = this.publicWords();
    this.status = this.readStatus();
    const { turn, status, frozen, orders } = this.status;
    const standing = [...this.resolved.values()].flatMap(Object.values);
    const isTold = ({ word, path }) => standing.includes(word) || (/superseded/.test(path) && this.played.has(word));
    expect(told.filter((each) => !isTold(each))).toEqual([]);
    const history = this.top.run('sh', ['-c', 'git log -p | grep -oE "plum[0-9]+x"']).stdout.match(WORD) ?? [];
    expect(history.filter((word) => !this.played.has(word))).toEqual([]);
    if (status === 'over') return;
    expect(this.status).toMatchObject({ status: expect.stringMatching(/ready|waiting/) });
    for (const side of this.sides) {
      const word = this.inForce[side];
      const state = !word ? 'missing' : this.held[side] && !frozen ? 'held' : 'in';
      expect({ side, word: this.wordOf(turn, side), state: orders[side] }).toEqual({ side, word, state });
    }
  }
}

const walks = Object.keys(SCENARIOS).flatMap((scenario) =>
  Array.from({ length: WALKS }, (_, index) => [scenario, FIRST + index]),
);

test.each(walks)(
  '%s, walk %i: only the newest accepted orders are played, no open order is public, and what status names works',
  async (scenario, seed) => {
    const walk = new Walk(scenario, seedrandom.alea(`${scenario} ${seed}`));
    try {
      for (let step = 0; step < STEPS; step++) {
        await walk.step();
      }
      walk.coin(0, 'replay');
      expect(walk.sent).toBeGreaterThan(0);
    } catch (error) {
      throw new Error(`${walk.log.join('\n')}\n${error.message}`);
    } finally {
      if (process.env.COIN_WALK_LOG) process.stderr.write(`${scenario} ${seed}\n${walk.log.join('\n')}\n\n`);
    }
  },
  900_000,
);
