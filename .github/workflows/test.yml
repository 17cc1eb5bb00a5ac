name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # What an instructor's laptop does, on the oldest and the newest Python.
  systems:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install ".[dev]"
      - run: python -m pytest tests/test_any_system.py
      - run: python -m pytest solutions
      - run: course build --check
      - run: course demo
      - if: runner.os == 'Linux'
        run: python -m pytest tests/engine/test_sandbox.py

  # Every test. In Debian, as Ubuntu has Chromium and Firefox only as snaps.
  everything:
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
    runs-on: ubuntu-latest
    container:
      image: python:${{ matrix.python }}
      options: --init
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
