name: Release

on:
  release:
    types: [released]

permissions:
  contents: write

jobs:
  move-major-tag:
    runs-on: ubuntu-latest
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag is the bundled version
        run: test "$TAG" = "v$(node dist/cli.js --version)"
      - name: Point the major tag at this release
        run: git push --force origin "HEAD:refs/tags/${TAG%%.*}"
