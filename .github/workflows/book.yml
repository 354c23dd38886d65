name: Book

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # It comes with Chrome, Firefox and geckodriver, and .ci/browsers knows its name for WebKit.
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # the tests take earlier releases from the history
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11" # .ci/torch needs a wheel, and PyPI lists no 2.13.0 for 3.15
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: python run.py test, then the linters and the mutation check
        run: bash .ci/run
      # The tests leave the site that they tested in _build/html.
      - name: The site has Python
        run: ls _build/html/_static/nn/pyodide.*/numpy.zst
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _build/html

  # Reports on other systems and Pythons. The job above builds the site, so deploying does not wait.
  elsewhere:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
        python: ["3.11", "3.15"]
        include:
          - os: ubuntu-latest
            python: "3.15"
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # the tests take earlier releases from the history
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: python run.py build
      - run: python run.py test --fast

  deploy:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
