export const WORKFLOW_PATH = '.github/workflows/replay.yml';

export const WORKFLOW = `# Checks every resolved turn, hash and roll.
# Set the repository variable COIN_PACKAGE to the git URL or tarball of the coin release that you use.
name: Replay
on: [push, pull_request]
permissions:
  contents: read
jobs:
  replay:
    runs-on: ubuntu-latest
    env:
      COIN_PACKAGE: \${{ vars.COIN_PACKAGE }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install coin
        run: |
          mkdir "$RUNNER_TEMP/coin" && cd "$RUNNER_TEMP/coin" && npm init --yes
          npm install --allow-git=root --allow-remote=root "\${COIN_PACKAGE:?Set the repository variable COIN_PACKAGE}"
      - name: Replay the campaign
        run: '"$RUNNER_TEMP/coin/node_modules/.bin/coin" replay'
`;
