# Given rustup, Node 20 and make, each target installs what it is missing.

PORT ?= 8080

# Cargo tools are built once for each version, and shared between checkouts.
TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/minimax-lab
BINDGEN_VERSION := $(shell sed -n '/^name = "wasm-bindgen"$$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
BINDGEN := $(TOOLS)/wasm-bindgen-cli/$(BINDGEN_VERSION)/bin
WASM_PACK := $(TOOLS)/wasm-pack/0.14.0/bin
GECKODRIVER := $(TOOLS)/geckodriver/0.37.1/bin
export PATH := $(BINDGEN):$(WASM_PACK):$(GECKODRIVER):$(CURDIR)/node_modules/.bin:$(PATH)

WASM := wasm32-unknown-unknown
NODE_MODULES := node_modules/.package-lock.json
CRATES := . fuzz benches/peers
RUST_SOURCES := Cargo.toml Cargo.lock $(shell find src -name '*.rs')

.PHONY: serve dist test lint test-rust test-wasm test-js bench screenshots format browsers wasm-target

serve: dist
	@node scripts/serve.js $(PORT)

dist: dist/index.html

test: lint test-rust test-wasm test-js

lint: dist | wasm-target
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
test-wasm: browsers | wasm-target $(BINDGEN) $(WASM_PACK)
	env wasm-pack test --mode no-install --headless --chrome --firefox -- --test wasm

test-js: dist browsers
	node --test tests/node/*.test.js
	npx playwright test

bench: dist browsers benches/peers/$(NODE_MODULES)
	cargo build --locked --quiet --release --target $(WASM) --manifest-path benches/peers/Cargo.toml --target-dir build/peers
	@node benches/run.js $(ONLY)

screenshots: dist browsers
	node scripts/screenshots.js

format: $(NODE_MODULES)
	for crate in $(CRATES); do cargo fmt --manifest-path $$crate/Cargo.toml; done
	npx biome check --write

dist/index.html: build/engine_bg.wasm scripts/bundle.js scripts/shrink-wasm.js $(shell find www -type f)
	node scripts/bundle.js

build/engine_bg.wasm: $(RUST_SOURCES) scripts/wasm.sh $(NODE_MODULES) | wasm-target $(BINDGEN)
	sh scripts/wasm.sh

$(NODE_MODULES) benches/peers/$(NODE_MODULES): %node_modules/.package-lock.json: %package-lock.json
	cd ./$* && npm ci --ignore-scripts --include=dev --no-dry-run
	@touch $@

wasm-target:
	@test -d "$$(rustc --print target-libdir --target $(WASM))" || rustup target add $(WASM)

browsers: | $(GECKODRIVER)
	@sh scripts/browsers.sh

# A debug build of a tool takes a quarter of the time, and runs fast enough.
$(TOOLS)/%/bin:
	cargo install --locked --debug --root $(@D) $(*D) --version $(*F)
