# Given rustup with Rust 1.100, Node 26 and make, each target installs what it is missing.

PORT ?= 8080

# Cargo tools are built once for each version, and shared between checkouts. The folder's path may
# have spaces, so it is never part of a target's name.
export TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/minimax-lab
BINDGEN := wasm-bindgen-cli/$(shell sed -n '/^name = "wasm-bindgen"$$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
# The lock file of 0.15.2 names webpki-roots 1.0.11, which cargo cannot find.
WASM_PACK := wasm-pack/0.15.1
GECKODRIVER := geckodriver/0.37.1
export PATH := $(TOOLS)/$(BINDGEN)/bin:$(TOOLS)/$(WASM_PACK)/bin:$(TOOLS)/$(GECKODRIVER)/bin:$(CURDIR)/node_modules/.bin:$(PATH)

WASM := wasm32-unknown-unknown
NODE_MODULES := node_modules/.package-lock.json
CRATES := . fuzz benches/peers
RUST_SOURCES := Cargo.toml Cargo.lock $(shell find src -name '*.rs')

.PHONY: serve dist test lint test-rust test-wasm test-model test-js bench screenshots format browsers wasm-tools
.DELETE_ON_ERROR:

serve: dist
	@node scripts/serve.js $(PORT)

dist: dist/index.html dist/engine.d.ts dist/minimax-lab-python.js

test: lint test-rust test-wasm test-model test-js

lint: dist
	@cargo fmt --version && cargo clippy --version || rustup component add rustfmt clippy
	for crate in $(CRATES); do \
	  cargo fmt --manifest-path $$crate/Cargo.toml --check && \
	  cargo clippy --manifest-path $$crate/Cargo.toml --locked --all-targets -- -D warnings || exit; \
	done
	cargo clippy --locked --all-targets --all-features --target $(WASM) -- -D warnings
	RUSTDOCFLAGS=-Dwarnings cargo doc --locked --no-deps
	npx biome ci --error-on-warnings
	npx tsc

test-rust:
	cargo test --locked

# `env` makes old versions of make look on the PATH set above.
test-wasm: browsers wasm-tools
	@sh scripts/cargo-tool.sh $(WASM_PACK)
	env wasm-pack test --mode no-install --headless --chrome --firefox -- --test wasm

test-model: build/packed.js
	node --test tests/model/*.test.js

test-js: dist browsers
	node --test tests/node/*.test.js
	npx playwright test

bench: dist browsers benches/peers/$(NODE_MODULES)
	RUSTFLAGS='--cfg getrandom_backend="wasm_js"' \
	  cargo build --locked --quiet --release --target $(WASM) --manifest-path benches/peers/Cargo.toml --target-dir build/peers
	env wasm-bindgen build/peers/$(WASM)/release/peers.wasm --target web --omit-default-module-path --out-dir build/peers
	@node benches/run.js $(ONLY)

screenshots: dist browsers
	node scripts/screenshots.js

format: $(NODE_MODULES)
	for crate in $(CRATES); do cargo fmt --manifest-path $$crate/Cargo.toml; done
	npx biome check --write

dist/index.html: build/packed.js scripts/bundle.js $(shell find www -type f)
	node scripts/bundle.js

dist/minimax-lab-python.js: scripts/python.js $(NODE_MODULES) $(shell find www/src/sandbox www/licenses -type f)
	node scripts/python.js

dist/engine.d.ts: build/engine.wasm www/src/engine/public.d.ts scripts/types.js
	node scripts/types.js

build/packed.js: build/engine.wasm scripts/pack-wasm.js
	node scripts/pack-wasm.js

build/engine.wasm: $(RUST_SOURCES) scripts/wasm.sh $(NODE_MODULES) | wasm-tools
	sh scripts/wasm.sh

$(NODE_MODULES) benches/peers/$(NODE_MODULES): %node_modules/.package-lock.json: %package-lock.json
	cd ./$* && npm ci --ignore-scripts --include=dev --no-dry-run
	@touch $@

wasm-tools:
	@test -d "$$(rustc --print target-libdir --target $(WASM))" || rustup target add $(WASM)
	@sh scripts/cargo-tool.sh $(BINDGEN)

browsers:
	@sh scripts/cargo-tool.sh $(GECKODRIVER)
	@sh scripts/browsers.sh
