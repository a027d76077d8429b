#!/usr/bin/env bash
# Trunk runs this before each build. The styles and the boot script go inside the page, because
# each further request delays the first board.
set -euo pipefail

mkdir -p target
cat styles/{tokens,layout,controls,grid,print}.css >target/styles.css
if hash esbuild 2>/dev/null; then
  esbuild --minify --format=iife <web/boot.js
else
  cat web/boot.js
fi >target/boot.js
