#!/bin/sh
# Compiles the crate to build/: the wasm, its JavaScript glue and their types.
set -eu

# Panic messages name source files; this keeps the builder's home folder out of them.
RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo" \
  cargo rustc --locked --lib --crate-type cdylib --profile web --features small-allocator \
  --target wasm32-unknown-unknown --target-dir target

wasm-bindgen target/wasm32-unknown-unknown/web/minimax_lab.wasm --out-dir build --out-name engine \
  --target web --omit-default-module-path --remove-name-section --remove-producers-section

wasm-opt -Oz --converge build/engine_bg.wasm --output build/engine_bg.wasm
