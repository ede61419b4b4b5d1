import { compose, isOffered } from '../core/orders/choose';
import { isPhased } from '../core/orders/form';
import { titleOf } from '../core/orders/pattern';
import { sentenceOf } from '../core/orders/print';
import { refuse } from '../core/problems';
import { envelopeOf, type MessageText, needsReview, quote, troublesOf } from '../engine/message';
import type { Opening } from '../engine/turn';
import { editedText, readMessage } from '../input/messages/read';
import type { Edit, Excerpt, Message } from '../input/messages/types';
import { sanitize } from '../report/plain';
import { askLine, Cancelled, pick, TakenBack } from './answer/prompts';
import { colour, print } from './terminal';

/** What the coordinator has decided so far. */
interface Review {
  edits: readonly Edit[];
  /** The unread pieces that are passed over, by `keyOf`. */
  passed: readonly string[];
  isPiecewise: boolean;
}

type Verdict = 'take' | 'send back';

/** A rewording moves the rest of its line, so the column is no part of this. */
const keyOf = ({ line, text }: Excerpt): string => `${line} ${text}`;

/** The lines of a message that have something to say, with each of `pieces` marked in its place. */
function markedLines(lines: readonly string[], pieces: readonly Excerpt[]): string[] {
  const marked = [...lines];
  for (const { line, column, text } of pieces.toReversed()) {
    const [own] = text.split('\n');
    const whole = marked[line - 1];
    marked[line - 1] = `${whole.slice(0, column - 1)}»${own}«${whole.slice(column - 1 + own.length)}`;
  }
  return marked.flatMap((text, index) => {
    const own = pieces.filter(({ line }) => line === index + 1);
    if (own.length === 0 && /^\s*(?:>|$)/.test(text)) return [];
    const shown = sanitize(text).replace(/».*?«/g, (piece) => colour.yellow.bold(piece));
    const reasons = own.flatMap(({ why }) => (why ? `      ${colour.yellow(sanitize(why))}` : []));
    return [`${colour.dim(String(index + 1).padStart(4))}  ${shown}`, ...reasons];
  });
}

/** Asks the coordinator about the text of a message that coin has not read. */
class Reviewer {
  constructor(
    private readonly opening: Opening,
    private readonly side: string,
    private readonly text: string,
  ) {}

  /** One question. */
  async next(review: Review): Promise<Review | Verdict> {
    const message = readMessage(envelopeOf(this.opening, this.side), this.text, review.edits);
    const lines = editedText(this.text, review.edits).split('\n');
    const open = troublesOf(message).filter((piece) => !review.passed.includes(keyOf(piece)));
    const [piece] = open;
    const isWhole = message.problems.length === 0 && !message.lacking;
    if (!piece && isWhole && review.edits.length === 0) return 'take';
    if (!review.isPiecewise || !piece) this.show(message, lines, open);
    const withEdit = (edit: Edit): Review => ({ ...review, edits: [...review.edits, edit] });
    const reword = async (from: number, count = 1): Promise<Review> => {
      const text = lines.slice(from - 1, from - 1 + count).join('\n');
      const to = await askLine('What should it say?', (typed) => typed, { initial: text.replace(/\s+/g, ' ').trim() });
      return withEdit({ line: from, column: 1, text, to });
    };
    const rewordAny = async (): Promise<Review> =>
      reword(
        await pick(
          'Which line?',
          lines.flatMap((text, index) => (text.trim() ? [[text.trim(), index + 1] as const] : [])),
        ),
      );
    const add = async (): Promise<Review> =>
      withEdit({ line: lines.length + 2, column: 1, text: '', to: await this.build(lines) });

    type Choice = readonly [label: string, act: () => Review | Verdict | Promise<Review>];
    const sendBack: Choice = ['Send the message back', () => 'send back'];
    if (!piece) {
      const changes: Choice[] = [
        ['Reword a line', rewordAny],
        ['Add an order from the legal choices', add],
      ];
      const choices: Choice[] = isWhole
        ? [['Take these orders', () => 'take'], ...changes, sendBack]
        : [sendBack, ...changes];
      return (await pick(message.lacking ?? 'Is that what the commander meant?', choices))();
    }
    if (!review.isPiecewise) {
      const all: Choice[] = isWhole ? [['Pass over all of it, and take these orders', () => 'take']] : [];
      const each: Choice = ['Go through it piece by piece', () => ({ ...review, isPiecewise: true })];
      // Enter alone must not drop what looks like an order.
      const choices = open.some(({ why }) => why) ? [each, ...all] : [...all, each];
      return (await pick('The marked text is not read as orders.', [...choices, sendBack]))();
    }
    const { line, column, text, why } = piece;
    const rest = [lines[line - 1].slice(column - 1), ...lines.slice(line)].join('\n');
    const passOver: Choice = [
      'Pass over it',
      () =>
        message.problems.includes(piece)
          ? withEdit({ ...piece, to: '' })
          : { ...review, passed: [...review.passed, keyOf(piece)] },
    ];
    const choices: Choice[] = [
      passOver,
      ['Pass over everything from here to the end', () => withEdit({ line, column, text: rest, to: '' })],
      ['Reword this line', () => reword(line, text.split('\n').length)],
      [
        'Put an order from the legal choices in its place',
        async () =>
          withEdit({
            ...piece,
            to: await this.build([...lines.slice(0, line - 1), lines[line - 1].slice(0, column - 1)]),
          }),
      ],
      ['Reword another line', rewordAny],
      sendBack,
    ];
    return (
      await pick(`Line ${line}: ${quote(text)}${why ? ` ${why}` : ''}`, choices, (why ? choices[2] : passOver)[1])
    )();
  }

  private show({ orders, word, byHand }: Message, lines: readonly string[], open: readonly Excerpt[]): void {
    const { game, position } = this.opening;
    const forms = game.system.orders.forms[this.side];
    const understood = orders.map((order, index) => {
      const sentence = `${sentenceOf(forms, position, order)}${byHand.includes(order) ? ', by hand' : ''}`;
      return `${isPhased(forms, order) ? `${index + 1}.` : '-'} ${sentence}`;
    });
    const all = [...understood, ...(word === undefined ? [] : [`- Word: ${word}`])];
    const rows = [
      ...(open.length > 0 ? [colour.bold('The message'), ...markedLines(lines, open), ''] : []),
      colour.bold('The orders, as understood'),
      ...(all.length > 0 ? all : ['None']).map((row) => `  ${sanitize(row)}`),
    ];
    print(`\n${rows.join('\n')}\n\n`);
  }

  /** Builds an order from the choices that are legal after the orders in the lines `before` it. */
  private async build(before: readonly string[]): Promise<string> {
    const { game, position } = this.opening;
    const book = game.system.orders;
    const forms = book.forms[this.side];
    const { orders } = readMessage(envelopeOf(this.opening, this.side), before.join('\n'));
    const scene = book.scene(position, this.side, orders);
    const offered = forms.filter((form) => isOffered(book, scene, form));
    const form = await pick(
      'Which order?',
      offered.map((each) => [titleOf(each), each]),
    );
    let step = compose(book, scene, form);
    while (!('order' in step)) {
      const { prompt, sentence, options, typed } = step;
      const choices = options.filter(({ legal }) => legal).map(({ label, next }) => [label, next] as const);
      const type = () =>
        askLine(prompt, (text) => {
          const next = typed?.(text) ?? '';
          return typeof next === 'string' ? refuse(next) : next;
        });
      const all = [...choices, ...(typed ? [['Type it', type] as const] : [])];
      step = await (all.length === 1
        ? all[0][1]
        : await pick<(typeof all)[number][1]>(`${sentence}: ${prompt}`, all))();
    }
    return sentenceOf(forms, position, step.order);
  }
}

/** Settles a message on the terminal, and returns it with the decisions for `ordersOfMessage`. It writes nothing. */
async function reviewMessage<Sent extends MessageText>(opening: Opening, side: string, sent: Sent): Promise<Sent> {
  if (!needsReview(opening, side, sent)) return sent;
  const reviewer = new Reviewer(opening, side, sent.text);
  const history: Review[] = [{ edits: [], passed: [], isPiecewise: false }];
  for (;;) {
    const review = history[history.length - 1];
    try {
      const next = await reviewer.next(review);
      if (next === 'take') return { ...sent, edits: review.edits, passOver: true };
      // The reply quotes the commander's own words, and not the coordinator's.
      if (next === 'send back') return { ...sent, passOver: false, sentBack: '' };
      history.push(next);
    } catch (error) {
      if (!(error instanceof TakenBack) || history.length === 1) throw error;
      history.pop();
    }
  }
}

/** As `reviewMessage`, after asking about a message that `repeated` that turn's. Stopping is refused with `notices`. */
export async function reviewOrStop<Sent extends MessageText>(
  opening: Opening,
  side: string,
  sent: Sent,
  repeated: number | undefined,
  notices: readonly string[] = [],
): Promise<Sent> {
  try {
    const question = `This is the very message that was sent for turn ${repeated}. Is it meant for turn ${opening.number} too?`;
    const answers = [
      ['No: take nothing', false],
      ['Yes: the orders are the same again', true],
    ] as const;
    if (repeated === undefined || (await pick(question, answers))) return await reviewMessage(opening, side, sent);
    return { ...sent, sentBack: `This is the message that you sent for turn ${repeated}.` };
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    return refuse(['Nothing was taken.', ...notices].join(' '));
  }
}
