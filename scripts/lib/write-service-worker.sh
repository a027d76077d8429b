#!/usr/bin/env bash
# Trunk runs this after each build. It writes the service worker, with the list of built files.
set -euo pipefail

template="$TRUNK_SOURCE_DIR/web/service-worker.js"
cd "$TRUNK_STAGING_DIR"

files=""
for file in *; do
  [ "$file" = index.html ] || files+="${files:+,}\"$file\""
done
version=$(cat "$template" ./* | cksum | tr ' ' -)

# Only scripts/build asks for the cache first. Any other build is for development, and must never be stale.
release="{\"version\":\"$version\",\"files\":[$files],\"cacheFirst\":${SUDOKU_CHECKER_CACHE_FIRST:-false}}"
sed -E -e "s|RELEASE_JSON|$release|" -e 's/^ *//' -e '/^(\/\/|\/?\*|$)/d' "$template" >service-worker.js
