#!/usr/bin/env bash
# Runs in the folder of a release build, and saves about 8 KB.
# Where a tool is missing, the site works all the same.
set -euo pipefail

wasm=$(echo page-*_bg.wasm)
bindings=$(echo page-*.js)

# The wasm and its bindings call each other by long names that do not compress.
# Other releases of wasm-opt may print the new names in another form than "long => short".
if [[ $(wasm-opt --version 2>/dev/null) == *"version 121"* ]]; then
  renamings=$(wasm-opt "$wasm" --output "$wasm" --minify-imports-and-exports-and-modules \
    --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-reference-types --enable-multivalue |
    awk '$2 == "=>" {
      print "s/^ *" $1 ":/" $3 ":/"
      print "s/wasm\\." $1 "([^A-Za-z0-9_])/wasm." $3 "\\1/g"
    }')
  renamed=$(sed -E -e "$renamings" -e 's|"\./[a-z_]+_bg\.js":|a:|' "$bindings")
  echo "$renamed" >"$bindings"
fi

if hash esbuild 2>/dev/null; then
  # Bundled, so that what the page does not import is dropped.
  minified=$(echo "export { default } from './$bindings'" | esbuild --bundle --minify --format=esm)
  echo "$minified" >"$bindings"
  minified=$(esbuild --minify --format=iife <service-worker.js)
  echo "$minified" >service-worker.js
fi
