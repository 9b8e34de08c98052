#!/bin/sh
# Compiles the crate to build/: the wasm, its JavaScript glue and their types.
set -eu

# Panic messages name source files. This keeps the builder's folders out of them.
flags="--remap-path-prefix=/rustc/$(rustc -vV | sed -n 's/commit-hash: //p')/library/="
# A smaller stack gives every constant a shorter address. Recursion stops at 100 levels.
flags="$flags$(printf '\037')-Clink-arg=-zstack-size=262144"
cargo fetch --locked --quiet --target wasm32-unknown-unknown
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do
  flags="$flags$(printf '\037')--remap-path-prefix=$registry="
done

CARGO_ENCODED_RUSTFLAGS="$flags" cargo rustc --locked --lib --crate-type cdylib --profile web \
  --features small-allocator --target wasm32-unknown-unknown --target-dir target

wasm-bindgen target/wasm32-unknown-unknown/web/minimax_lab.wasm --out-dir build --out-name engine \
  --target web --omit-default-module-path --encode-into always --remove-producers-section
