# shellcheck shell=bash
# Finds or installs what building the page needs.

WASM_TARGET=wasm32-unknown-unknown
RUST_VERSION=1.96
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
ESBUILD_VERSION=0.28
BUNDLER_VERSION=5.0.0

has_wasm_target() {
  have rustc && have cargo &&
    [ -d "$(rustc --print sysroot 2>/dev/null)/lib/rustlib/$WASM_TARGET" ]
}

rustup_wasm_target() {
  have rustup || return 1
  say "Adding the $WASM_TARGET target with rustup"
  # Without a route to its server rustup can wait for minutes.
  if have timeout; then
    timeout 60 rustup target add "$WASM_TARGET"
  else
    rustup target add "$WASM_TARGET"
  fi
}

ensure_rust() {
  has_wasm_target || use_cached rust
  has_wasm_target || rustup_wasm_target ||
    conda_install rust "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" ||
    die "Rust with the $WASM_TARGET target is missing. Install rustup (https://rustup.rs), then run: rustup target add $WASM_TARGET"
}

ensure_trunk() {
  use_cached trunk
  have trunk || conda_install trunk "trunk=$TRUNK_VERSION" ||
    download_install trunk "trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$(platform gnu).tar.gz" sha256 ||
    cargo_install trunk trunk --version "$TRUNK_VERSION" ||
    die "Trunk is missing. Run: cargo install trunk --locked --version $TRUNK_VERSION"
}

wasm_opt_version() {
  if have wasm-opt; then wasm-opt --version | awk '{ print $3 }'; else echo 0; fi
}

# Older releases cannot read what today's Rust emits.
ensure_wasm_opt() {
  use_cached binaryen
  [ "$(wasm_opt_version)" -ge "$BINARYEN_VERSION" ] || conda_install binaryen "binaryen=$BINARYEN_VERSION" || {
    say "No wasm-opt $BINARYEN_VERSION or later on PATH: Trunk will download it. If that fails, install binaryen."
    TRUNK_OFFLINE=false
  }
}

ensure_esbuild() {
  use_cached esbuild
  have esbuild || conda_install esbuild "esbuild=$ESBUILD_VERSION" ||
    say "No esbuild on PATH: the site will be a few KB larger."
}

# The command must be of exactly the version of the library.
ensure_wasm_bindgen() {
  local version
  version=$(awk -F'"' '$2 == "wasm-bindgen" && /^name/ { getline; print $2 }' Cargo.lock)
  use_cached "wasm-bindgen-$version"
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    download_install "wasm-bindgen-$version" \
      "wasm-bindgen/wasm-bindgen/releases/download/$version/wasm-bindgen-$version-$(platform musl).tar.gz" sha256sum ||
    cargo_install "wasm-bindgen-$version" wasm-bindgen-cli --version "$version" \
      --no-default-features --bin wasm-bindgen ||
    die "wasm-bindgen $version is missing. Run: cargo install wasm-bindgen-cli --locked --version $version"
}

ensure_licence_bundler() {
  use_cached cargo-bundle-licenses
  have cargo-bundle-licenses || cargo_install cargo-bundle-licenses cargo-bundle-licenses --version "$BUNDLER_VERSION" ||
    die "cargo-bundle-licenses is missing. Run: cargo install cargo-bundle-licenses --locked --version $BUNDLER_VERSION"
}

ensure_build_tools() {
  export TRUNK_OFFLINE=true
  ensure_rust
  ensure_trunk
  ensure_wasm_bindgen
  cargo fetch --quiet --locked
}

ensure_release_tools() {
  ensure_build_tools
  ensure_wasm_opt
  ensure_esbuild
  ensure_licence_bundler
}

# become_trunk RUSTC_FLAGS ARGUMENT...: the flags are parted as Cargo wants them, by the sign 0x1f.
become_trunk() {
  # Trunk refuses the usual NO_COLOR=1.
  CARGO_ENCODED_RUSTFLAGS=$1 exec env ${NO_COLOR:+NO_COLOR=true} trunk "${@:2}"
}
