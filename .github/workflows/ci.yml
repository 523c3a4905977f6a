name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
          - os: macos-latest
            chrome: /Applications/Google Chrome.app/Contents/MacOS
          - os: windows-latest
            chrome: C:\Program Files\Google\Chrome\Application
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The oldest Node that the bins support, for the tests of installs. The workspace brings its own for the rest.
      - uses: actions/setup-node@v6
        with:
          node-version: 20.20.x
      - name: Put the runner's Chrome on the PATH
        if: matrix.chrome
        shell: bash
        env:
          CHROME_DIR: ${{ matrix.chrome }}
        run: printf '%s\n' "$CHROME_DIR" >> "$GITHUB_PATH"
      - run: npm test
