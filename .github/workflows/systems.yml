# Builds and tests on each system, set up as docs/getting-started.md says.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: systems-${{ github.ref }}
  cancel-in-progress: true

jobs:
  unix:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - name: Install the packages, and play a lesson
        run: ./course run 1 --headless --frames 2 --trace
      - name: Build and test
        run: ./course test

  windows:
    runs-on: windows-latest
    timeout-minutes: 90
    env:
      PADDLEBALL_BUILD: build\windows
    defaults:
      run:
        shell: cmd
    steps:
      - uses: actions/checkout@v6
      - name: Build the libraries with vcpkg
        run: |
          set VCPKG_ROOT=%VCPKG_INSTALLATION_ROOT%
          cmake --preset windows
      - name: Play a lesson
        run: .\course run 1 --headless --frames 2 --trace
      - name: Build and test
        run: .\course test
