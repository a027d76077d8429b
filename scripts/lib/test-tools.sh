# shellcheck shell=bash
# Finds or installs the linters and the browsers.

# A new release of a linter brings new rules, which must not fail a commit that has not changed.
SHELLCHECK_VERSION=0.11
RUFF_VERSION=0.16
MYPY_VERSION=2.3

has_node() { have npm && [ "$(node --print 'parseInt(process.versions.node)')" -ge 20 ]; }

ensure_node_modules() {
  use_cached node
  has_node || conda_install node nodejs=22 || die "Node 20 or later is missing. Install it from https://nodejs.org"
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing Playwright, ESLint and TypeScript with npm"
    npm ci --no-audit --no-fund --loglevel=error >&2
  fi
  PATH="$PWD/node_modules/.bin:$PATH"
}

ensure_linters() {
  use_cached shellcheck
  have shellcheck || conda_install shellcheck "shellcheck=$SHELLCHECK_VERSION" || apt_install shellcheck ||
    die "ShellCheck is missing. Install it from https://www.shellcheck.net"
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy ||
    die "rustfmt or clippy is missing. Run: rustup component add rustfmt clippy"
}

ensure_python_linters() {
  use_cached python-linters
  { have ruff && have mypy; } || conda_install python-linters "ruff=$RUFF_VERSION" "mypy=$MYPY_VERSION" ||
    die "ruff or mypy is missing. Run: pip install ruff mypy"
}

find_chromium() {
  command -v chromium || command -v chromium-browser || command -v google-chrome
}

# Left empty, CHROMIUM means Playwright's own download.
ensure_chromium() {
  CHROMIUM=${CHROMIUM:-$(find_chromium || { apt_install chromium && find_chromium; } || true)}
  [ -n "$CHROMIUM" ] || playwright install chromium ||
    die "Chromium is missing. Install it, or set CHROMIUM to the path of Chrome"
  export CHROMIUM
}

# A wide one and a narrow one, for the layout tests. Without them, those tests use the system's font.
ensure_fonts() {
  [ "$(fc-list : family 2>/dev/null | grep -cxE 'DejaVu Sans|Liberation Sans Narrow')" -ge 2 ] ||
    apt_install fonts-dejavu-core fonts-liberation-sans-narrow || apt_install fonts-dejavu-core fonts-liberation ||
    say "Could not install DejaVu Sans and Liberation Sans Narrow"
}

ensure_firefox() {
  if [ -z "${FIREFOX:-}" ]; then
    [ -e "$TOOLS/firefox/.complete" ] || conda_install firefox firefox || have firefox ||
      die "Firefox is missing. Install it, or set FIREFOX to its path"
    FIREFOX=$TOOLS/firefox/bin/FirefoxApp/firefox
    [ -x "$FIREFOX" ] || FIREFOX=$(command -v firefox)
  fi
  export FIREFOX
}

ensure_webkit() {
  { have WebKitWebDriver && have xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth ||
    die "WebKit is missing. On Debian or Ubuntu, run: sudo apt install webkit2gtk-driver xvfb xauth"
}
