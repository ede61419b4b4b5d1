import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Folder, ROOT } from './support/cli';

const readme = readFileSync(join(ROOT, 'README.md'), 'utf8');

test("the README's week runs as shown, and its report has the lines that are quoted", () => {
  const week = readme.split('## A week of a campaign')[1].split('\n## ')[0];
  const [, message] = /```text\n(.*?)```/s.exec(week);
  let folder = new Folder();
  for (const [, program, words] of week.matchAll(/^(coin|cd) (.+)$/gm)) {
    if (program === 'coin') folder.must(0, ...words.split(' '));
    else folder = folder.in(words).write({ 'red.txt': message, 'orange.txt': 'Rally in Sangar' });
  }
  const quoted = [...week.matchAll(/^> (- .+)$/gm)].map(([, line]) => line);
  expect(quoted.length).toBeGreaterThan(3);
  expect(folder.contents()['turn-01/report.md'].split('\n')).toEqual(expect.arrayContaining(quoted));
});
