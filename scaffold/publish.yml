name: Publish

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          # The patch notes may read earlier revisions.
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/statwright
      - name: Build the site
        run: |
          statwright check
          statwright build --only site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: out/site
      - id: deploy
        uses: actions/deploy-pages@v5
