# shellcheck shell=bash
# Sourced first by every script: the project root, the tool cache and messages.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# Outside the checkout, so that a second clone reuses the tools.
TOOLS="${SUDOKU_CHECKER_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/sudoku-checker}"

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

# Puts a cached tool's folder on PATH, if that tool has been installed.
use_cached() {
  if [ -e "$TOOLS/$1/.complete" ]; then PATH="$TOOLS/$1/bin:$PATH"; fi
}

# conda_install FOLDER PACKAGE...: fails where micromamba or a package is missing.
conda_install() {
  local folder=$1
  shift
  have micromamba || return 1
  say "Installing $* from conda-forge into $TOOLS/$folder"
  rm -rf "${TOOLS:?}/$folder"
  micromamba create --quiet --yes --root-prefix "$TOOLS/mamba" --prefix "$TOOLS/$folder" \
    --override-channels --channel conda-forge "$@" >&2 || return 1
  touch "$TOOLS/$folder/.complete"
  use_cached "$folder"
}

# cargo_install FOLDER ARGUMENT...: uses the tool's own lock file, as the newest dependencies may need a newer Rust.
# It goes without only if that fails, as it does where a mirror lacks a locked version.
cargo_install() {
  local folder=$1
  shift
  say "Compiling $1 into $TOOLS/$folder (a few minutes, once)"
  # Light optimisation: these tools run for a second, and compile for minutes.
  local install=(env CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off
    cargo install --quiet --force --root "$TOOLS/$folder" "$@")
  "${install[@]}" --locked || {
    say "Trying $1 again without its lock file"
    "${install[@]}"
  } || return 1
  touch "$TOOLS/$folder/.complete"
  use_cached "$folder"
}

# apt_install PACKAGE...: fails unless this is root on a Debian-like system.
apt_install() {
  [ "$(id -u)" = 0 ] && have apt-get || return 1
  say "Installing $* with apt"
  apt-get update -qq >&2 &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}
