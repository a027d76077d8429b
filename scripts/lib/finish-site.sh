#!/usr/bin/env bash
# Trunk runs this after each build. It adds the workers, completes the page's policy, and
# adds the service worker with every file's hash.
set -euo pipefail

cd "$TRUNK_STAGING_DIR"
web=$TRUNK_SOURCE_DIR/web

hex_hash() { if hash sha256sum 2>/dev/null; then sha256sum; else shasum -a 256; fi; }

# Of standard input, as a Content-Security-Policy and a request's integrity want it.
base64_hash() {
  local digest
  digest=$(hex_hash)
  printf sha256-
  for ((at = 0; at < 64; at += 2)); do printf %b "\\x${digest:at:2}"; done | base64
}

# Of the page's one element of this name.
inline_hash() {
  local content=${page#*"<$1"}
  content=${content#*>}
  printf %s "${content%%"</$1>"*}" | base64_hash
}

# minify FILE ESBUILD_ARGUMENT...
minify() {
  if [ "$TRUNK_PROFILE" = release ] && hash esbuild 2>/dev/null; then
    esbuild --log-level=error --minify --allow-overwrite --outfile="$1" "$@"
  fi
}

# build_worker NAME [RUSTC_FLAG]: Trunk has one set of flags for a build.
build_worker() {
  cd "$web/workers"
  if [ $# -gt 1 ] && [[ ${CARGO_ENCODED_RUSTFLAGS:-} != *"$2"* ]]; then
    export CARGO_ENCODED_RUSTFLAGS=${CARGO_ENCODED_RUSTFLAGS:+$CARGO_ENCODED_RUSTFLAGS$'\x1f'}$2
  fi
  trunk build --config Trunk.toml --dist "$(built "$1")" --release="$([ "$TRUNK_PROFILE" = release ] && echo true || echo false)" "$1.html"
}

built() { echo "$TRUNK_SOURCE_DIR/target/$1-worker-$TRUNK_PROFILE"; }

# add_worker NAME: Trunk gives a worker's files no hash.
add_worker() {
  local name=$1 built file
  built=$(built "$name")
  file=$name-$(cat "$built/$name-worker"* "$web/worker-boot.js" | hex_hash | cut -c1-16)
  cat "$built/$name-worker.js" <(sed "s/WASM_NAME/${file}_bg.wasm/" "$web/worker-boot.js") >"$file.js"
  cp "$built/$name-worker_bg.wasm" "${file}_bg.wasm"
  minify "$file.js"
  page=${page/"$name-worker.js"/$file.js}
}

page=$(sed -e 's/^ *//' -e '/^<!--.*-->$/d' index.html)
# Side by side, since linking and wasm-bindgen each use one core.
builds=()
build_worker main & builds+=($!)
build_worker files & builds+=($!)
build_worker picture -Ctarget-feature=+simd128 & builds+=($!)
for build in "${builds[@]}"; do wait "$build"; done
for worker in main files picture; do add_worker "$worker"; done
minify page-*.js

page=${page/SCRIPT_HASH/$(inline_hash script)}
printf '%s\n' "${page/STYLE_HASH/$(inline_hash style)}" >index.html
if [ -n "${SUDOKU_CHECKER_CACHE_FIRST:-}" ]; then
  cp "$TRUNK_SOURCE_DIR/target/licences.txt" .
else
  echo "This is a development build. The release that scripts/build makes lists its libraries' notices here." |
    cat - "$TRUNK_SOURCE_DIR/LICENSE-MIT" >licences.txt
fi

hashes=""
for file in *; do
  hashes+="${hashes:+,}\"$file\":\"$(base64_hash <"$file")\""
done
version=$(cat ./* "$web/service-worker.js" | hex_hash | cut -c1-16)

cp "$web/service-worker.js" .
minify service-worker.js --format=iife
# Only scripts/build asks for the cache first. Any other build is for development, and must never be stale.
release="{\"version\":\"$version\",\"hashes\":{$hashes},\"cacheFirst\":${SUDOKU_CHECKER_CACHE_FIRST:-false}}"
printf '%s\n' "const RELEASE = $release;" "$(<service-worker.js)" >service-worker.js
