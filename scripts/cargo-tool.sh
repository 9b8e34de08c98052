#!/bin/sh
# Builds a cargo tool into $TOOLS, unless it is there already: sh scripts/cargo-tool.sh CRATE/VERSION
set -eu

# A debug build takes a quarter of the time, and runs fast enough.
[ -d "$TOOLS/$1/bin" ] || cargo install --debug --root "$TOOLS/$1" "${1%/*}" --version "${1#*/}"
