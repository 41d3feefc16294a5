name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  binary:
    needs: test
    strategy:
      matrix:
        # The Linux binary needs the glibc that it is built on, which docs/installing.md states.
        system: [ubuntu-24.04, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95
      - run: bash .ci/binary dist
        shell: bash
      - uses: actions/upload-artifact@v6
        with:
          name: binary-${{ matrix.system }}
          path: dist

  release:
    needs: binary
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          pattern: binary-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/* docs/lab.html
        env:
          GH_TOKEN: ${{ github.token }}

  lab:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - run: install -D docs/lab.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
