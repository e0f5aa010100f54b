# Publishes the site on GitHub Pages. docs/publishing.md says how to turn it on.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A deployment that has begun is left to finish.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          # The project fetches its own pnpm, which this action would look for first.
          package-manager-cache: false
      - id: pages
        uses: actions/configure-pages@v5
      - name: Write the site
        env:
          # It is empty for a user's site or a custom domain.
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
        run: npm run site -- "$RUNNER_TEMP/site" --base "${BASE_PATH:-/}"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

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
