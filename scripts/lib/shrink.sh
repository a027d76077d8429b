#!/usr/bin/env bash
# Runs in the folder of a release build. It saves about 6 KB that Trunk's own minifier cannot: the long
# names by which the wasm and its bindings call each other, and the scripts' indents and comments.
set -euo pipefail

shorten_names() {
  local wasm=$1 bindings=$2 edits
  # Each line of output is "long => short".
  edits=$(wasm-opt "$wasm" --output "$wasm" --minify-imports-and-exports-and-modules \
    --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-reference-types --enable-multivalue |
    awk '$2 == "=>" {
      print "s/^ *" $1 ":/" $3 ":/"
      print "s/wasm\\." $1 "([^A-Za-z0-9_])/wasm." $3 "\\1/g"
    }')
  edit "$bindings" -e "$edits" -e 's|"\./[a-z_]+_bg\.js":|a:|'
}

# edit FILE SED_ARGUMENT...
edit() {
  local file=$1
  shift
  sed -E "$@" "$file" >"$file.new"
  mv "$file.new" "$file"
}

# Other releases may print the names in another form. With those the site just stays larger.
if wasm-opt --version 2>/dev/null | grep -q 'version 121'; then
  shorten_names page-*_bg.wasm page-*.js
fi
for script in ./*.js; do
  edit "$script" -e 's/^ *//' -e '/^(\/\/|\/\*|\*|$)/d'
done
