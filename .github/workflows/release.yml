name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # `make check-api` reads the released commit
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: make check-api dist
      - name: The tag names this version
        if: github.ref_type == 'tag'
        run: test -f "dist/opencorvus_sdk-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist/
