import { Folder, ROOT } from '../support/cli';

function succeed(folder, program, ...args) {
  const result = folder.run(program, args);
  if (result.status !== 0) throw new Error(result.all);
  return result.stdout;
}

const USE_LIBRARY = `import { playTurn, type TurnResult } from 'coin';
export const turn = async (campaign: string, state: string): Promise<number | undefined> => {
  const result: TurnResult = await playTurn({ campaign, state });
  // @ts-expect-error The types are real, so a wrong field is an error.
  result.nonsense;
  return result.state?.turn;
};
`;

test.each([
  ['npm pack', (project) => `./${succeed(project, 'npm', 'pack', '--silent', ROOT).trim().split('\n').at(-1)}`],
  ['a git URL', () => `git+file://${ROOT}#${new Folder(ROOT).git('rev-parse', 'HEAD').trim()}`],
])(
  'installed from %s, coin starts a campaign and resolves a turn',
  (_, specifier) => {
    const project = Folder.with({ 'package.json': '{"private": true}', 'use.ts': USE_LIBRARY });
    succeed(project, 'npm', 'install', '--no-audit', specifier(project));
    const coin = (...args) => succeed(project, project.path('node_modules/.bin/coin'), ...args);

    coin('new', 'altar');
    for (const side of ['red', 'orange'])
      project.write({ [`altar/turn-01/${side}.yaml`]: coin('orders', 'altar', '--side', side) });
    coin('resolve', 'altar/turn-01');
    expect(project.yaml('altar/latest.yaml').turn).toBe(2);
    coin('map', 'altar', '--out', 'map.png');
    coin('publish', 'altar', '--out', 'page.html');
    coin('replay', 'node_modules/coin/campaigns');
    expect(
      JSON.parse(
        coin('simulate', 'altar', '--games', '400', '--red', 'pass', '--orange', 'pass', '--jobs', '2', '--json'),
      ).games,
    ).toBe(400);

    expect(succeed(project, process.execPath, '-p', "typeof require('coin').playTurn")).toBe('function\n');
    succeed(project, `${ROOT}/node_modules/.bin/tsc`, '--noEmit', '--strict', '--module', 'nodenext', 'use.ts');
  },
  600_000,
);
