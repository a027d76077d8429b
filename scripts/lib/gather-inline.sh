#!/usr/bin/env bash
# Trunk runs this before each build. The styles and the boot script go inside the page, because
# each further request delays the first board.
set -euo pipefail

# minified ESBUILD_ARGUMENT...
minified() {
  if hash esbuild 2>/dev/null; then esbuild --minify "$@"; else cat; fi
}

mkdir -p target
cat styles/{tokens,controls,cards,list,dialogs,grid,hint,layout,print}.css | minified --loader=css >target/styles.css
minified --format=iife <web/boot.js >target/boot.js
