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

# platform LIBC: as the makers of Rust tools name their downloads.
platform() {
  local machine
  machine=$(uname -m)
  case $(uname -s) in
    Darwin) echo "${machine/arm64/aarch64}-apple-darwin" ;;
    *) echo "$machine-unknown-linux-$1" ;;
  esac
}

hex_hash() { if have sha256sum; then sha256sum; else shasum -a 256; fi; }

# download_install FOLDER PATH ENDING: a maker's own binary from its releases, checked against the
# sum under that ending. It fails at once where there is no route, or no such build.
download_install() {
  local folder=$TOOLS/$1 address=${SUDOKU_CHECKER_RELEASES:-https://github.com}/$2 sum program
  local fetch=(curl --fail --silent --location --connect-timeout 5 --max-time 120)
  have curl && sum=$("${fetch[@]}" "$address.$3") || return 1
  say "Downloading $address into $folder"
  rm -rf "$folder" && mkdir -p "$folder/bin" "$folder/unpacked"
  "${fetch[@]}" --output "$folder/archive" "$address" || return 1
  [ "$(hex_hash <"$folder/archive" | cut -c1-64)" = "${sum:0:64}" ] || die "$address does not match its checksum"
  tar -xzf "$folder/archive" -C "$folder/unpacked" || return 1
  program=$(find "$folder/unpacked" -type f -name "${1%-[0-9]*}")
  "$program" --version >/dev/null && mv "$program" "$folder/bin" || return 1
  rm -rf "$folder/archive" "$folder/unpacked"
  touch "$folder/.complete"
  use_cached "$1"
}

# cargo_install FOLDER ARGUMENT...: uses the tool's own lock file, as the newest dependencies may need a newer Rust.
# It goes without only if that fails, as it does where a mirror lacks a locked version.
cargo_install() {
  local folder=$1
  shift
  say "Compiling $1 into $TOOLS/$folder (one to three minutes, once)"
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
