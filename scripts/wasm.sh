#!/bin/sh
# Compiles the crate to build/: the wasm, its JavaScript glue and their types.
set -eu

# Panic messages name source files. This keeps the builder's folders out of them.
CARGO_ENCODED_RUSTFLAGS=$(printf '%s\037%s' \
  "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo" \
  "--remap-path-prefix=$(rustc --print sysroot)=rust")
export CARGO_ENCODED_RUSTFLAGS

target=${CARGO_TARGET_DIR:-target}
cargo rustc --locked --lib --crate-type cdylib --profile web \
  --target wasm32-unknown-unknown --target-dir "$target"

wasm-bindgen "$target/wasm32-unknown-unknown/web/minimax_lab.wasm" \
  --target web --omit-default-module-path --out-dir build --out-name engine

wasm-opt -Os build/engine_bg.wasm --output build/engine.wasm
