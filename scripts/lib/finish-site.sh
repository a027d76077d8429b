#!/usr/bin/env bash
# Trunk runs this after each build. It completes the page's policy, and adds the service worker.
set -euo pipefail

cd "$TRUNK_STAGING_DIR"

# The hash by which a Content-Security-Policy allows the page's one element of this name.
inline_hash() {
  local content=${page#*"<$1"} digest
  content=${content#*>}
  digest=$(printf %s "${content%%"</$1>"*}" | if hash sha256sum 2>/dev/null; then sha256sum; else shasum -a 256; fi)
  printf sha256-
  for ((at = 0; at < 64; at += 2)); do printf %b "\\x${digest:at:2}"; done | base64
}

page=$(sed -e 's/^ *//' -e '/^<!--.*-->$/d' index.html)
page=${page/SCRIPT_HASH/$(inline_hash script)}
printf '%s\n' "${page/STYLE_HASH/$(inline_hash style)}" >index.html

files=""
for file in *; do
  [ "$file" = index.html ] || files+="${files:+,}\"$file\""
done

cp "$TRUNK_SOURCE_DIR/web/service-worker.js" .
[ "$TRUNK_PROFILE" != release ] || bash "$TRUNK_SOURCE_DIR/scripts/lib/shrink.sh"
version=$(cat ./* | cksum | tr ' ' -)

# Only scripts/build asks for the cache first. Any other build is for development, and must never be stale.
release="{\"version\":\"$version\",\"files\":[$files],\"cacheFirst\":${SUDOKU_CHECKER_CACHE_FIRST:-false}}"
worker=$(<service-worker.js)
printf '%s\n' "const RELEASE = $release;" "$worker" >service-worker.js
