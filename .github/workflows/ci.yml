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
      # The tests of working copies install Python projects, and macOS's Python comes without the tools for that.
      - uses: actions/setup-python@v6
        with:
          python-version: 3.x
      - run: python3 -m pip install setuptools wheel
      - name: Put the runner's Chrome on the PATH
        if: matrix.chrome
        shell: bash
        env:
          CHROME_DIR: ${{ matrix.chrome }}
        run: printf '%s\n' "$CHROME_DIR" >> "$GITHUB_PATH"
      - run: npm test

  # The rest of the suite needs POSIX signals or a POSIX shell.
  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: pnpm/action-setup@v4
      - run: pnpm install --frozen-lockfile
      - run: pnpm build
      - run: pnpm test:portable
        env:
          # On the checkout's drive, so that each test links the simulator instead of copying it.
          TEMP: ${{ runner.temp }}
          TMP: ${{ runner.temp }}
