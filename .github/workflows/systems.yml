# The README's test command and the zip, on the real systems.
name: Systems

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test-and-bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install what the tests in a real window need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool openbox wmctrl x11-xkb-utils poppler-utils qpdf binutils
      - name: Test, and build the zip
        if: runner.os != 'Windows'
        run: |
          python3 -m venv .venv && .venv/bin/pip install -q -e ".[test]" && .venv/bin/pytest || exit
          .venv/bin/pip install -q ".[bundle]"
          .venv/bin/python packaging/bundle.py
      - name: Test, and build the zip
        if: runner.os == 'Windows'
        shell: cmd
        env:
          PY_PYTHON: "3.12"
        run: |
          py -m venv .venv || exit /b
          .\.venv\Scripts\pip install -q -e ".[test]" || exit /b
          .\.venv\Scripts\pytest || exit /b
          .\.venv\Scripts\pip install -q ".[bundle]" || exit /b
          .\.venv\Scripts\python packaging\bundle.py
      - uses: actions/upload-artifact@v7
        with:
          archive: false  # it is a zip already
          path: dist/*.zip
          if-no-files-found: error
