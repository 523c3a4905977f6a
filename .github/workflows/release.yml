name: Release

on:
  workflow_dispatch:
    inputs:
      dry-run:
        description: Do everything but publish and tag
        type: boolean
        default: true

permissions:
  contents: read

concurrency: release

jobs:
  release:
    if: inputs.dry-run || github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: npm
    permissions:
      contents: write # for the tags
      id-token: write # for provenance
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: pnpm install --frozen-lockfile

      # npm accepts provenance only from the repository that a package names.
      - name: Name this repository in each package
        run: |
          for dir in packages/*; do
            (cd "$dir" && npm pkg set repository.type=git "repository.directory=$dir" \
              "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git")
          done

      - name: Build, verify and publish
        env:
          DRY_RUN: ${{ inputs.dry-run }}
          NPM_CONFIG_PROVENANCE: true
          NPM_CONFIG_USERCONFIG: ${{ runner.temp }}/npmrc
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          if [ -n "$NPM_TOKEN" ]; then
            registry=$(npm config get registry)
            echo "${registry#*:}:_authToken=\${NPM_TOKEN}" > "$NPM_CONFIG_USERCONFIG"
          fi
          if [ "$DRY_RUN" = true ]; then pnpm release:publish --dry-run; else pnpm release:publish; fi

      - name: Tag the published versions
        if: ${{ !inputs.dry-run }}
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email 'github-actions[bot]@users.noreply.github.com'
          pnpm exec changeset git-tag
          git push --tags
