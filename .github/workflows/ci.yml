name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - uses: mamba-org/setup-micromamba@v2
      # The providers whose schemas the table of types is checked against take over 2 GB.
      - uses: actions/cache@v5
        with:
          path: ~/.cache/planward-engines
          key: engines-${{ hashFiles('scripts/install-engines.sh') }}
      - run: .ci/run
