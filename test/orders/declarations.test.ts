import { join } from 'node:path';
import alea from 'seedrandom/lib/alea';
import { SeededDice } from '../../src/core/dice';
import { compose, isOffered } from '../../src/core/orders/choose';
import { formOf } from '../../src/core/orders/form';
import { sentenceOf } from '../../src/core/orders/print';
import { randomOrders } from '../../src/core/orders/random';
import { listOrders } from '../../src/core/orders/read';
import { stepsOf } from '../../src/core/orders/write-file';
import { IGNORE_PROBLEMS, messageText } from '../../src/core/problems';
import type { System } from '../../src/core/system';
import { orderFileText, orderTemplate } from '../../src/engine/order-sheet';
import { pledgeOf } from '../../src/engine/pledges';
import type { Snapshot } from '../../src/engine/position';
import { readMessage } from '../../src/input/messages/read';
import { writeMessage } from '../../src/input/messages/write';
import { Source } from '../../src/input/source';
import { registry } from '../../src/systems/registry';
import { positionsIn } from './positions';

const SAMPLES = 100;

const FAIL = {
  add(path, message) {
    throw new Error(`${path.join('.')}: ${messageText(message)}`);
  },
};

describe.each([...registry].map(([id, { load, scenarios }]) => ({ id, load, scenarios })))(
  '$id',
  ({ id, load, scenarios }) => {
    let system: System;
    let positions: Snapshot[];
    beforeAll(async () => {
      system = await load();
      positions = scenarios.flatMap((name) => positionsIn(system, join(__dirname, '../../campaigns', name)));
    });
    const declared = (name, body) => test(name, () => body(system.orders));

    /** Orders as the page makes them: by legal options alone, or by any. Each comes after some that a bot gave. */
    function* samples(book, isWild) {
      const random = alea(`${id}/${isWild}`);
      const pick = (items) => items[Math.floor(random() * items.length)];
      for (let count = 0; count < SAMPLES; count++) {
        const [position, side] = [pick(positions), pick(system.sides)];
        const forms = book.forms[side];
        const earlier = book.phases ? randomOrders(book, position, side, random).slice(0, pick([0, 1, 2, 3])) : [];
        const scene = book.scene(position, side, earlier);
        const form = pick(forms.filter((each) => isWild || isOffered(book, scene, each)));
        let step = compose(book, scene, form);
        let legal = isOffered(book, scene, form);
        while (step && !step.order) {
          const options = step.options.filter((option) => option.legal || (isWild && random() < 0.15));
          const end = options.find(({ type }) => type === 'end');
          const option = end && random() < 0.5 ? end : pick(options.length > 0 || !isWild ? options : step.options);
          if (!option && !isWild && !step.typed) throw new Error(`Nothing is legal after "${step.sentence}".`);
          legal &&= option?.legal ?? true;
          step = option ? option.next() : step.typed?.('the old well');
          if (typeof step === 'string') step = undefined;
        }
        if (step) yield { position, side, forms, earlier, form, order: step.order, legal };
      }
    }

    /** What the engine itself skips of a side's orders, while the enemy sends none. */
    function skipped(book, { position, side, earlier, order }) {
      const orders = Object.fromEntries(
        system.sides.map((each) => [
          each,
          book.gather(position, each, each === side ? [...earlier, order] : [], () => undefined),
        ]),
      );
      const umpire = system.files.readUmpire(position, {}, IGNORE_PROBLEMS);
      const dice = Object.assign(new SeededDice(''), { rollMany: (_, count) => Array(count).fill(1) });
      const { events, secrets = [] } = system.resolve({ ...position, orders, umpire }, dice);
      return [...events, ...secrets].filter((event) => event.type === 'skipped' || event.shortOf || event.asked);
    }

    function readBack(book, { position, side }, text) {
      const file = new Source('orders.yaml', text).read(system.files.formats.orders[side]);
      return [...listOrders(book, position, side, file, FAIL).keys()];
    }

    declared('an order that is offered as legal runs against a passing enemy', (book) => {
      for (const sample of samples(book, false)) {
        const said = [...sample.earlier, sample.order].map((order) => sentenceOf(sample.forms, sample.position, order));
        expect([said, skipped(book, sample)]).toEqual([said, []]);
      }
    });

    declared('an order that runs was offered', (book) => {
      const wild = [...samples(book, true)].filter(({ form }) => form.phased || !book.phases);
      const runs = ({ position, side, earlier, order }) => book.runs(book.scene(position, side, earlier), order);
      expect(wild.filter(runs).length).toBeGreaterThan(10);
      const hidden = wild.filter((sample) => !sample.legal && runs(sample));
      expect(hidden.map(({ forms, position, order }) => sentenceOf(forms, position, order))).toEqual([]);
    });

    declared('what is written reads back as itself, in keys and in words', (book) => {
      for (const sample of samples(book, false)) {
        const { position, side, forms, earlier, form, order } = sample;
        const needed = (book.start?.(position, side) ?? []).filter(
          (each) => formOf(forms, each).required && each.kind !== form.kind,
        );
        const orders = [...earlier, order, ...needed];
        for (const inWords of [false, true]) {
          const text = orderFileText(book, position, side, { turn: position.file.turn, orders }, inWords);
          const back = readBack(book, sample, text);
          expect([text, back.length, back]).toEqual([text, orders.length, expect.arrayContaining(orders)]);
        }
      }
    });

    declared('a message that coin wrote reads back as its orders, also once mail has wrapped it', (book) => {
      const random = alea(id);
      for (const position of positions.slice(-12)) {
        for (const side of system.sides) {
          const envelope = { system, position, side, turn: position.file.turn, campaign: 'A campaign' };
          const orders = randomOrders(book, position, side, random);
          const text = writeMessage(envelope, orders, 'a #1 word');
          for (const sent of [text, text.replace(/(.{56,60}) /g, '$1\n')]) {
            const { problems, unread, lacking, word, orders: back } = readMessage(envelope, sent);
            expect({ sent, problems, unread, lacking, word }).toEqual({
              sent,
              problems: [],
              unread: [],
              word: 'a #1 word',
            });
            expect([sent, pledgeOf(envelope, back, '')]).toEqual([sent, pledgeOf(envelope, orders, '')]);
          }
        }
      }
    });

    declared('a word that is doubled or dropped never crashes the reader', (book) => {
      const random = alea(id);
      const [position] = positions.slice(-1);
      const refused = system.sides.flatMap((side) => {
        const envelope = { system, position, side, turn: position.file.turn, campaign: 'A campaign' };
        const words = writeMessage(envelope, randomOrders(book, position, side, random)).split(' ');
        return words
          .flatMap((word, at) => [words.toSpliced(at, 1), words.toSpliced(at, 0, word)])
          .filter((slip) => readMessage(envelope, slip.join(' ')).unread.length > 0);
      });
      expect(refused.length).toBeGreaterThan(5);
    });

    declared('the schemas and the declarations have the same orders', (book) => {
      const placesIn = (schema, path): string[] => {
        const branches = schema.anyOf ?? [schema];
        return branches.flatMap((branch) => [
          path,
          ...(branch['x-words'] ?? (path.endsWith('[]') ? branch.enum : undefined) ?? []).map(
            (word) => `${path}.${word}`,
          ),
          ...Object.entries(branch.properties ?? {}).flatMap(([key, inner]) => placesIn(inner, `${path}.${key}`)),
          ...(typeof branch.additionalProperties === 'object'
            ? placesIn(branch.additionalProperties, `${path}.*`)
            : []),
          ...(branch.items ? placesIn(branch.items, `${path}.[]`) : []),
        ]);
      };
      const fits = (steps, place) =>
        steps.every((step, index) => place[index] === step || (step.startsWith('{') && place[index]));
      for (const side of system.sides) {
        const places = placesIn(system.files.formats.orders[side].schema, '').map((path) => path.split('.').slice(1));
        const declared = book.forms[side].map(stepsOf);
        expect(declared.filter((steps) => !places.some((place) => fits(steps, place)))).toEqual([]);
        const isKnown = (place) =>
          ['turn', 'word', 'players', 'sentences', undefined].includes(place[0]) ||
          declared.some((steps) => fits(steps.slice(0, place.length), place));
        expect(places.filter((place) => !isKnown(place))).toEqual([]);
      }
    });

    declared('a template is valid as it stands, and no line of it is wrapped by mail', (book) => {
      for (const position of positions.slice(0, 6)) {
        for (const side of system.sides) {
          const text = orderTemplate(system, position, side, 'A campaign');
          expect(text.split('\n').filter((line) => line.length > 70)).toEqual([]);
          const start = book.start?.(position, side) ?? [];
          expect(readBack(book, { position, side }, text)).toEqual(expect.arrayContaining(start));
        }
      }
    });
  },
);
