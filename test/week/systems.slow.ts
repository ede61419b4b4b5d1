import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { withoutCitations } from '../../src/core/rulings';
import { Folder, ROOT } from '../support/cli';
import { Terminal } from '../support/terminal';

/** A shipped campaign at the first turn that its umpire had to answer under `key`, without those answers. */
function unanswered(name, key) {
  const shipped = new Folder(join(ROOT, 'campaigns', name));
  const turns = readdirSync(shipped.dir).filter((each) => each.startsWith('turn-'));
  const turn = turns.find((each) => shipped.has(`${each}/umpire.yaml`) && shipped.yaml(`${each}/umpire.yaml`)[key]);
  const folder = new Folder();
  const isInput = (path) => !/\.(md|svg)$|frozen|umpire|gitignore/.test(path.slice(shipped.dir.length));
  cpSync(shipped.path(turn), folder.path(turn), { recursive: true, filter: isInput });
  cpSync(shipped.path('campaign.yaml'), folder.path('campaign.yaml'));
  const next = turns[turns.indexOf(turn) + 1];
  return {
    folder,
    turn,
    next,
    umpire: shipped.yaml(`${turn}/umpire.yaml`),
    expected: shipped.yaml(`${next}/state.yaml`),
  };
}

function settings(value, keys = []) {
  if (value?.constructor === Object && Object.keys(value).length > 0) {
    return Object.entries(value).flatMap(([key, inner]) => settings(inner, [...keys, key]));
  }
  const text = typeof value === 'object' ? stringify(value, { collectionStyle: 'flow', lineWidth: 0 }) : String(value);
  return [`${keys.join('.')}=${text}`];
}

test.each([
  ['konrad-relief', 'battles'],
  ['firefly-sarband', 'engagements'],
  ['yunnah-sindh', 'strikes'],
  ['sangin-village', 'moves'],
])('%s waits, is posted, is answered with --set and ends as it did', (name, key) => {
  const { folder, turn, next, umpire, expected } = unanswered(name, key);
  folder.must(3, 'resolve');
  folder.must(0, 'post', '--format', 'markdown');
  const posted = folder.in('outbox').contents();
  const textOf = (reader) =>
    Object.entries(posted)
      .flatMap(([path, text]) => (path.startsWith(`${reader}/`) ? text : []))
      .join('\n');
  expect(textOf('public')).toContain('Waiting for');
  expect(textOf('public')).not.toMatch(/umpire\.yaml|questions for/);
  for (const paper of readdirSync(folder.path(turn)).filter((each) => each.startsWith('private-'))) {
    const text = withoutCitations(folder.read(`${turn}/${paper}`).trimEnd());
    expect(textOf(paper.split('-')[1])).toContain(text);
    expect(textOf('public')).not.toContain(text);
  }
  if (key === 'strikes') expect(textOf('rebels')).toContain('questions for Rebels');

  folder.must(0, 'answer', '--set', ...settings(umpire));
  folder.must(0, 'resolve');
  expect(folder.yaml(`${next}/state.yaml`)).toEqual(expected);
});

test('an answer that leaves the same question open ends the session', () => {
  const { folder, umpire } = unanswered('konrad-relief', 'battles');
  const [[first, { hexes }], ...others] = Object.entries<{ hexes: string[] }>(umpire.battles);
  folder.must(3, 'resolve');
  folder.must(0, 'answer', '--set', ...settings({ battles: { ...Object.fromEntries(others), [first]: { hexes } } }));
  const { status } = Terminal.run(folder, ['answer'], (terminal) => terminal.yesOrNo('set-up', false));
  expect(status).toBe(3);
});
