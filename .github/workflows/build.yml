name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux package needs a glibc as recent as its builder's, so the builder is an old one.
          - { name: linux, runner: ubuntu-22.04 }
          - { name: windows, runner: windows-latest }
          - { name: macos-apple-silicon, runner: macos-15 }
          - { name: macos-intel, runner: macos-15-intel }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0 # A test plays against the first release, which it takes from the history.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: packaging/requirements/*.txt

      - name: Test, check, build and self-test
        if: runner.os == 'Linux'
        run: .ci/run

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build
        if: runner.os != 'Linux'
        run: python packaging/run.py bundle
      - name: Install, then self-test
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist\*-setup.exe).FullName /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          & "$env:LOCALAPPDATA\Programs\RULZ\rulz.exe" selftest
      - name: Self-test from the disk image
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -readonly -nobrowse -mountpoint "$RUNNER_TEMP/image"
          "$RUNNER_TEMP/image/RULZ.app/Contents/MacOS/rulz" selftest
      - name: Test
        if: runner.os != 'Linux' && !cancelled()
        run: python packaging/run.py test

      - uses: actions/upload-artifact@v4
        with:
          name: rulz-${{ matrix.name }}
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*-setup.exe
            dist/*.dmg
          if-no-files-found: error
