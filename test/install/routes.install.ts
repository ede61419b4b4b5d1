// Every way of installing that the manual gives, from the last commit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { parse } from 'yaml';
import { nodeAt, npmAt } from '../../scripts/tools';
import { WORKFLOW } from '../../src/campaign/folder/scenarios';
import { Folder, ROOT } from '../support/cli';

jest.setTimeout(600_000);

const COMMIT = new Folder(ROOT).git('rev-parse', 'HEAD').trim();
const GIT_URL = `git+file://${ROOT}#${COMMIT}`;
const TARBALL = `coin-${require('../../package.json').version}.tgz`;
const SERVE = `const server = http.createServer((_, reply) => fs.createReadStream('${TARBALL}').pipe(reply));
server.listen(0, '127.0.0.1', () => process.stdout.write(String(server.address().port)));`;

const USE_LIBRARY = `import { playTurn, type TurnResult } from 'coin';
export const turn = async (campaign: string, state: string): Promise<number | undefined> => {
  const result: TurnResult = await playTurn({ campaign, state });
  // @ts-expect-error The types are real, so a wrong field is an error.
  result.nonsense;
  return result.state?.turn;
};
`;

/** A user's terminal, with its own global packages and code cache. */
function terminal(node: string, npm: string) {
  const home = new Folder();
  // `npm run` hands its own settings down, and puts this project's tools on the path.
  const inherited = Object.keys(process.env).filter((name) =>
    /^npm_(?!config_(.*registry|.*proxy|cache|userconfig))/.test(name),
  );
  const path = process.env.PATH.split(':').filter((dir) => !dir.includes('node_modules'));
  const env = {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    PATH: [home.path('bin'), dirname(nodeAt(node)), dirname(npmAt(npm)), ...path].join(':'),
    XDG_CACHE_HOME: home.path('cache'),
    npm_config_prefix: home.dir,
    npm_config_audit: 'false',
  };
  return (folder: Folder, line: string, more = {}) => {
    const result = folder.run('bash', ['-ec', line], { ...env, ...more });
    if (result.status !== 0) throw new Error(`${line}\nended with ${result.status ?? result.signal}:\n${result.all}`);
    return result.stdout;
  };
}

/** Uses each part of the package that is not in the main bundle: campaigns, schemas, fonts, pages and workers. */
function expectWorkingCoin(type) {
  const folder = new Folder();
  type(folder, 'coin new altar');
  folder.write({
    'altar/turn-01/red.yaml': 'turn: 1\noperations: [logistics]\nactivate: none\n',
    'altar/turn-01/orange.yaml': 'turn: 1\noperations: [{rally: Khost}]\n',
  });
  type(folder, 'coin resolve altar/turn-01; coin map altar --out map.png; coin publish altar --out page.html');
  expect(folder.yaml('altar/latest.yaml').turn).toBe(2);
  expect(folder.read('map.png')).toContain('PNG');
  expect(folder.read('page.html')).toContain('Altar Valley');
  const games = type(folder, 'coin simulate altar --games 400 --red pass --orange pass --jobs 2 --json');
  expect(JSON.parse(games).games).toBe(400);
}

describe.each([
  ['20.19.0', '11'],
  ['24', '12'],
])('under Node %s with npm %s', (node, npm) => {
  const source = new Folder();
  const developer = terminal(node, npm);

  beforeAll(() => {
    expect(developer(source, 'npm --version')).toMatch(new RegExp(`^${npm}\\.`));
    developer(source, `git -C "${ROOT}" archive ${COMMIT} | tar x; npm ci; npm pack`);
  });

  test('the source, linked', () => {
    developer(source, 'npm link');
    expectWorkingCoin(developer);
  });

  test('a tarball, globally', () => {
    const type = terminal(node, npm);
    type(source, `npm install -g ./${TARBALL}`);
    expectWorkingCoin(type);
  });

  test('a git URL, globally', () => {
    const type = terminal(node, npm);
    type(new Folder(), `npm install -g --install-links --allow-git=root "${GIT_URL}"`);
    expectWorkingCoin(type);
  });

  test('a git URL, globally, is refused where npm would leave a dead link', () => {
    const install = () => terminal(node, npm)(new Folder(), `npm install -g --allow-git=root "${GIT_URL}"`);
    expect(install).toThrow('add --install-links to your npm command');
  });

  test('a tarball, as a library with types', () => {
    const project = Folder.with({ 'package.json': '{"private": true}', 'use.ts': USE_LIBRARY });
    developer(project, `npm install "${source.path(TARBALL)}"`);
    expect(developer(project, `node -p "typeof require('coin').playTurn"`)).toBe('function\n');
    developer(project, `"${source.path('node_modules/.bin/tsc')}" --noEmit --strict --module nodenext use.ts`);
    expect(project.read('node_modules/coin/dist/LICENCES.txt')).toContain('Copyright Eemeli Aro');
  });

  function replayInWorkflow(COIN_PACKAGE) {
    const steps = parse(WORKFLOW).jobs.replay.steps.filter((step) => step.run);
    const env = { COIN_PACKAGE, RUNNER_TEMP: new Folder().dir };
    return steps.map((step) => developer(source.in('campaigns/altar-valley'), step.run, env)).at(-1);
  }

  test("a git URL, in the campaign's workflow", () => {
    expect(replayInWorkflow(GIT_URL)).toContain('4 turns');
  });

  test("a tarball's URL, in the campaign's workflow", async () => {
    const server = spawn(process.execPath, ['-e', SERVE], { cwd: source.dir });
    try {
      const [port] = await once(server.stdout, 'data');
      expect(replayInWorkflow(`http://127.0.0.1:${port}/${TARBALL}`)).toContain('4 turns');
    } finally {
      server.kill();
    }
  });
});
