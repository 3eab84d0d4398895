name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # One runtime fits the program of every system.
  runtime:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: web/build shelby-web.zip
      - uses: actions/upload-artifact@v4
        with:
          name: runtime
          path: shelby-web.zip

  archive:
    needs: runtime
    strategy:
      matrix:
        # A program built on an older Linux runs on the newer ones too.
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: runtime
      - run: rustup default 1.95
      - run: SHELBY_WEB=shelby-web.zip release/archive dist
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.os }}
          path: dist

  publish:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft shelby-*
        env:
          GH_TOKEN: ${{ github.token }}
