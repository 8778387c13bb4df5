# Publishes the season on GitHub Pages whenever the log or the rule changes.
#
# Save this as .github/workflows/pages.yml beside rule.toml and games.csv. In the repository's
# settings, set the source of Pages to "GitHub Actions", and add the two variables used below.
name: Publish the season

on:
  push:
    branches: [main]
    paths: [games.csv, rule.toml, .github/workflows/pages.yml]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

env:
  # Where ladderlab's source is, as OWNER/NAME, and the commit to build.
  SOURCE: ${{ vars.LADDERLAB_REPOSITORY }}
  COMMIT: ${{ vars.LADDERLAB_COMMIT }}

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - name: Check the variables
        if: env.SOURCE == '' || env.COMMIT == ''
        run: echo "::error::Set LADDERLAB_REPOSITORY and LADDERLAB_COMMIT in the repository's variables" && exit 1
      - uses: actions/checkout@v5
      - id: cache
        uses: actions/cache@v4
        with:
          path: ~/.cargo/bin/ladderlab
          key: ladderlab-${{ runner.os }}-${{ env.SOURCE }}-${{ env.COMMIT }}
      - if: steps.cache.outputs.cache-hit != 'true'
        uses: actions/checkout@v5
        with:
          repository: ${{ env.SOURCE }}
          ref: ${{ env.COMMIT }}
          path: .ladderlab
      - name: Install ladderlab, with its calculator
        if: steps.cache.outputs.cache-hit != 'true'
        working-directory: .ladderlab
        run: cargo xtask build && cargo install --locked --path crates/cli
      # To accept a principle that the rule fails, add --allow and its id.
      - name: Audit the rule
        run: ladderlab audit --rule rule.toml --strict
      - name: Write the page
        run: mkdir site && ladderlab publish --rule rule.toml --log games.csv --audit -o site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
