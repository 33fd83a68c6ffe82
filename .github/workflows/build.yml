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

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container:
      # A package needs a glibc about as recent as its builder's, so the builder is an old system.
      image: debian:12
      # Some tests make network namespaces.
      options: --init --privileged
    steps:
      - name: Install git
        run: |
          apt-get update -q
          apt-get install -qy --no-install-recommends ca-certificates git
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - &checkout
        uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0 # A test plays against the first release, which it takes from the history.
      - name: Test, check, build and self-test
        run: .ci/run main
      - &upload
        name: Upload the packages and test reports, after a failure too
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: rulz-${{ github.job }}-${{ runner.os }}-${{ runner.arch }}
          path: |
            build/reports/
            dist/*.deb
            dist/*.tar.gz
            dist/*-setup.exe
            dist/*.dmg
          if-no-files-found: error

  newest-python:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - *checkout
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
          cache: pip
          cache-dependency-path: packaging/requirements/*.txt
      - name: Test the window's network, and self-test
        run: .ci/run newest
      - *upload

  desktop:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-latest, macos-26, macos-26-intel]
    steps:
      - *checkout
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: packaging/requirements/*.txt
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build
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
        if: ${{ !cancelled() }}
        run: python packaging/run.py test -m "thorough or not thorough" --junitxml=build/reports/tests.xml
      - *upload
