name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init
    timeout-minutes: 40
    steps:
      - run: apt-get update && apt-get install --yes ca-certificates git make python3 python3-dev
      - uses: actions/checkout@v6
      - run: .ci/run
