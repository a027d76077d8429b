#!/usr/bin/env bash
# Writes target/licences.txt, the notices of all that the wasm files are built from.
set -euo pipefail

# bundle FOLDER ARGUMENT...
bundle() { (cd "$1" && RUST_LOG=error cargo bundle-licenses --format yaml --prefer MIT "${@:2}"); }

# The page and its workers have many libraries in common.
each_once() {
  awk '
    function end_library() { if (!seen[library]++) printf "%s", library; library = "" }
    /^[^ ]/ { end_library() }
    /^(root_name|third_party_libraries):/ { next }
    { library = library $0 "\n" }
    END { end_library() }
  '
}

# Most libraries share a few texts. Each is printed once, and a library that repeats one keeps just
# its copyright lines, because every visitor stores this file.
fold_repeats() {
  awk '
    function end_text() {
      if (text != "" && terms in first) printf "%s      [The same terms as for %s, above.]\n", holders, first[terms]
      else if (text != "") { printf "%s", text; first[terms] = name }
      text = holders = terms = ""
    }
    /^      / || /^$/ {
      text = text $0 "\n"
      line = tolower($0)
      if (line ~ /^ *(copyright +(\(c\)|©|[0-9])|©|\(c\) +[0-9])/) holders = holders $0 "\n"
      else { gsub(/[^a-z0-9]/, "", line); terms = terms line }
      next
    }
    { end_text(); if ($2 == "package_name:") name = $3; print }
    END { end_text() }
  '
}

mkdir -p target
notices=$(
  cat <<'TEXT'
Sudoku Checker is under the MIT licence or the Apache License 2.0, at your choice. So is Rust's standard library.

The picture reader's models learnt from the data below. The pictures were cut into cells, turned and recoloured for
that, and none of them is part of this site.

- sudoku_dataset, by Baptiste Wicht and Jean Hennebert: https://github.com/wichtounet/sudoku_dataset
  Creative Commons Attribution 4.0: https://creativecommons.org/licenses/by/4.0/
- sudoku, by François Rozet and contributors: https://github.com/francois-rozet/sudoku
  MIT licence: https://opensource.org/license/mit
- sudoku-scanner, by Alex Kubiesa: https://github.com/AlexKubiesa/sudoku-scanner
  MIT licence: https://opensource.org/license/mit
- MNIST, by Yann LeCun, Corinna Cortes and Christopher Burges: http://yann.lecun.com/exdb/mnist/
  Creative Commons Attribution-ShareAlike 3.0: https://creativecommons.org/licenses/by-sa/3.0/
- Digits drawn in free fonts that Debian ships, which scripts/train names. No font is part of this site. Most are under
  the SIL Open Font License (https://openfontlicense.org), and the copyright file of each package gives its terms.

The libraries of the page and its workers follow. Some serve only to build it. A library
whose text is NOT FOUND ships no licence file: it is used under the Apache License 2.0, which ends this file.

TEXT
  { bundle crates/worker --features main,files && bundle . && bundle crates/picture --features worker; } | each_once | fold_repeats
  cat LICENSE-MIT LICENSE-APACHE
)
# The mark makes a browser read UTF-8, whatever the server says.
printf '\xef\xbb\xbf%s\n' "$notices" >target/licences.txt
