# Tests the course on three systems, and publishes the book from the default branch.
# In a fork, switch on Actions, and set Settings > Pages > Source to "GitHub Actions".
# This file has been checked with actionlint, but it has not been run.
name: Course

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - run: cargo test --locked

  # The book does not wait for the tests: a teacher who changes a scene also changes its snapshots.
  book:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      # The "not found" page can be served at any depth, so it must be told where the book is.
      - id: site
        if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
        uses: actions/configure-pages@v6
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --target wasm32-unknown-unknown
      - run: cargo book && test -s target/book/live.js && test -s target/book/python.js
        env:
          MDBOOK_OUTPUT__HTML__SITE_URL: ${{ steps.site.outputs.base_path }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/book

  publish:
    needs: book
    if: github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
