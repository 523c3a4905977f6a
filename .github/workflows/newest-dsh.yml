name: Newest DSH

on:
  schedule:
    - cron: 17 4 * * 1
  workflow_dispatch:
    inputs:
      version:
        description: A version or a dist-tag of @deepseek-ai/dsh
        default: latest

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v6
        with:
          node-version: 24

      - name: Rehearse on the doubles, so that a failure below is about the newer DSH
        env:
          GANGWAY_REHEARSE_LATER_DSH: 1
        run: |
          pnpm install --frozen-lockfile
          pnpm build
          pnpm --filter dsh-testbed run test:any-dsh

      - name: Put that DSH in the testbed
        env:
          VERSION: ${{ inputs.version || 'latest' }}
        run: |
          # The overrides hold Cordis back for the pinned DSH. A later one may also bring new build scripts.
          pnpm config delete --location=project overrides
          pnpm config set --location=project --json strictDepBuilds false
          (cd tools/dsh-testbed && npm pkg set "dependencies.@deepseek-ai/dsh=$VERSION")
          pnpm install --no-frozen-lockfile
          echo "DSH $(pnpm --filter dsh-testbed exec dsh --version)" | tee -a "$GITHUB_STEP_SUMMARY"

      - name: Run the suites that hold on every DSH
        run: pnpm --filter dsh-testbed run test:any-dsh
