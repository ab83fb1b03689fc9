name: Regenerate

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:
    inputs:
      ref:
        description: Branch or tag of OpenCorvus; by default its main branch
        required: false

permissions:
  contents: write
  pull-requests: write

concurrency: regenerate

jobs:
  regenerate:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        server: [opencorvus, opencode2]
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # `make check-api` reads the released commit
      - if: matrix.server == 'opencorvus'
        uses: actions/checkout@v4
        with:
          repository: yangheng95/opencorvus
          ref: ${{ inputs.ref }}
          path: .tools/upstream
          persist-credentials: false
          sparse-checkout-cone-mode: false
          sparse-checkout: |
            /packages/sdk/openapi.json
            /packages/opencorvus/package.json
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: sudo apt-get update -q && sudo apt-get install -qy ripgrep bubblewrap
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install the latest OpenCode 2, which gives the document and runs the tests
        if: matrix.server == 'opencode2'
        run: |
          program=$(scripts/release/install-latest.sh opencode2 .tools/latest)
          echo "OPENCODE2_BIN_PATH=$program" >> "$GITHUB_ENV"
      - run: make regenerate FROM="${OPENCODE2_BIN_PATH:-.tools/upstream}" REPORT=.tools/report.md
      - name: Open a pull request, as a draft if a step failed
        if: ${{ !cancelled() && hashFiles('.tools/report.md') != '' }}
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "github-actions[bot]@users.noreply.github.com"
          scripts/release/open-pull-request.sh .tools/report.md
