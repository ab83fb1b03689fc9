name: Latest servers

on:
  schedule:
    - cron: "43 5 * * 2"
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash # with pipefail, so that tee hides no failure

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    strategy:
      fail-fast: false
      matrix:
        line: [opencorvus, opencode1, opencode2]
    env:
      LINE: ${{ matrix.line }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: sudo apt-get update -q && sudo apt-get install -qy ripgrep bubblewrap
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: mkdir -p logs && make .venv/.tools
      - name: Download the latest release and check its sum
        id: install
        run: |
          program=$(scripts/release/install-latest.sh "$LINE" "$RUNNER_TEMP/server" 2> >(tee logs/install.log >&2))
          kind=${LINE%[12]}
          printf '%s\n' "KIND=$kind" "${LINE^^}_BIN_PATH=$program" "${kind^^}_BIN_PATH=$program" >> "$GITHUB_ENV"
      - name: Try each feature
        run: .venv/bin/corvus doctor --features --kind "$KIND" 2>&1 | tee logs/features.log
      - name: Run the live tests
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        timeout-minutes: 150
        run: make test-all ARGS="tests/live --line $LINE -k 'not replay' -m 'not relayed' --maxfail 50" 2>&1 | tee logs/tests.log
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: ${{ matrix.line }}
          path: logs

  # A job of its own, so that the downloaded programs never run beside a token that can write.
  report:
    needs: check
    if: failure()
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: write
    env:
      GH_TOKEN: ${{ github.token }}
      RUN: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: failed
      - name: Open an issue for each server that failed
        run: |
          shopt -s nullglob
          folders=(failed/*/)
          for folder in "${folders[@]}"; do
            scripts/release/report-failure.sh "$(basename "$folder")" "$RUN" "$folder"*.log
          done
          [ ${#folders[@]} -gt 0 ] || scripts/release/report-failure.sh "a server" "$RUN"
