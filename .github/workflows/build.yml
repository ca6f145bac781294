name: Test and build

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # macOS 15 is the oldest that GitHub has runners for.
        os: [ubuntu-24.04, windows-latest, macos-15]
        python: ["3.11", "3.15"]
        include:
          - { os: macos-15-intel, python: "3.13" }
          - { os: macos-latest, python: "3.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: mamba-org/setup-micromamba@v3
        if: runner.os == 'Linux'
        with:
          init-shell: none
      - name: Every check, with Orca and Wine
        if: runner.os == 'Linux'
        run: |
          sudo "$(command -v python)" -B packaging/linux/system_packages.py --wine
          bash .ci/run
      - name: Tests
        if: runner.os != 'Linux'
        run: python packaging/run.py test

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A bundle needs a C library as new as its builder's, so this is not ubuntu-latest.
          - { os: ubuntu-24.04, python: .venv/bin/python }
          - { os: windows-latest, python: .venv/Scripts/python }
          # Built and launched on the oldest macOS to be had, for Apple silicon and for Intel.
          - { os: macos-15, python: .venv/bin/python }
          - { os: macos-15-intel, python: .venv/bin/python }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: System packages
        if: runner.os == 'Linux'
        run: sudo "$(command -v python)" -B packaging/linux/system_packages.py
      - name: NSIS
        if: runner.os == 'Windows'
        run: choco upgrade nsis --yes --no-progress
      - name: Build
        run: |
          python packaging/run.py bundle
          ${{ matrix.python }} -m build --no-isolation
      - name: Install and launch the wheel, the git URL and the bundle
        run: python packaging/run.py smoke
      - name: Install and launch the .deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          python packaging/run.py smoke /usr/bin
      - uses: actions/upload-artifact@v7
        with:
          name: klondike-qt-${{ runner.os }}-${{ runner.arch }}
          if-no-files-found: error
          path: |
            dist/*.whl
            dist/*.tar.*
            dist/*.deb
            dist/*-setup.exe
            dist/*-portable.zip
            dist/*.dmg
