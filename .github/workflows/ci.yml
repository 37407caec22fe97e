name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12 # The oldest supported system, which also fixes clang-format's version.
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/ruff-action@v3 # Debian 12 has no ruff.
        with:
          args: --version
      - run: bash .ci/run
  arm:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: ./dev arm
