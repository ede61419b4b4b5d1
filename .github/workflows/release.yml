# Plays the same week on Linux, Windows and macOS, and attaches the download for Windows to a tagged release.
name: Release
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  package:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: npm ci && npm run package
      - name: Play a week on Linux
        run: node --import tsx scripts/week.mts "$RUNNER_TEMP/week" node "$PWD/bin/coin.js" > release/linux.txt
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: release
  week:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: release
      - run: npm ci
      - name: Play it with the download, in a path with a space and an umlaut
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $games = Join-Path $env:RUNNER_TEMP 'Jörg games'
          Expand-Archive release/coin-windows-x64.zip $games
          node --import tsx scripts/week.mts "$games\week" cmd /c call "$games\coin\coin.cmd" > here.txt
      - name: Play it with the source
        if: runner.os != 'Windows'
        run: node --import tsx scripts/week.mts "$RUNNER_TEMP/Jörg games" node "$PWD/bin/coin.js" > here.txt
      - name: Compare its files with those of Linux
        run: diff --strip-trailing-cr release/linux.txt here.txt
  attach:
    if: github.ref_type == 'tag'
    needs: week
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes 'See CHANGELOG.md.'
          gh release upload "$GITHUB_REF_NAME" coin-windows-x64.zip --clobber
