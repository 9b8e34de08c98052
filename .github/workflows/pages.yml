# Publishes dist/ to GitHub Pages. In the repository's settings, set Pages → Source to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 26
      - uses: actions/cache@v5
        with:
          path: ~/.cache/minimax-lab
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
      - run: make dist
      - run: node --test tests/node/dist.test.js
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
