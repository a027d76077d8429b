#!/usr/bin/env bash
# Writes target/licences.txt, the notices of all that the two wasm files are built from.
set -euo pipefail

# bundle FOLDER ARGUMENT...
bundle() { (cd "$1" && RUST_LOG=error cargo bundle-licenses --format yaml --prefer MIT "${@:2}"); }

mkdir -p target
notices=$(
  cat <<'TEXT'
Sudoku Checker is under the MIT licence or the Apache License 2.0, at your choice. So is Rust's standard library.

The picture reader's model learnt from sudoku_dataset by Baptiste Wicht and Jean Hennebert (CC-BY-4.0), from the
pictures of François Rozet and contributors (MIT), and from MNIST by Yann LeCun, Corinna Cortes and Christopher Burges.

The libraries of the page follow, and then those of the picture reader. Some serve only to build it. A library
whose text is NOT FOUND ships no licence file: it is used under the Apache License 2.0, which ends this file.

TEXT
  bundle .
  bundle crates/picture --features worker
  cat LICENSE-MIT LICENSE-APACHE
)
# The mark makes a browser read UTF-8, whatever the server says.
printf '\xef\xbb\xbf%s\n' "$notices" >target/licences.txt
