#!/usr/bin/env bash
# Trunk runs this before each build. The styles and the boot script go inside the page, because
# each further request delays the first board.
set -euo pipefail

mkdir -p target
cat styles/{tokens,layout,controls,grid,print}.css >target/styles.css
sed -E -e 's/^ *//' -e '/^(\/\/|\/\*|\*|$)/d' web/boot.js >target/boot.js
