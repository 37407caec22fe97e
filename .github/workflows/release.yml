# Builds and tests the packages of a tag, and attaches them to a draft release. It uploads to no registry.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12 # The oldest supported system, so that the packages run on it.
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the version
        run: grep -F "project(tenpin VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates
      - uses: mamba-org/setup-micromamba@v2 # For the tools that Debian 12 lacks.
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: ./dev test
      - run: ./dev release-check
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/dist
          if-no-files-found: error
  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
