name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # The runner's Rust moves on, and each new Clippy brings new warnings.
      - run: rustup default 1.95.0
      - uses: actions/cache@v4
        with:
          path: .tools
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'tools/install.sh') }}
      # The browser tests run on dist/, so what is published is what was tested.
      - run: .ci/run
        env:
          # The runner's user is not root. It has Chrome and Firefox, and the other programs come from apt.
          TILEPROOF_SUDO: 1
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
