# `make serve` and `make site` need Go and make. The tests and linters also need Node.js 20 or later.

# The engine's vector path needs Go 1.27, which any Go since 1.21 downloads by itself.
GO := GOTOOLCHAIN=go1.27.3 GOEXPERIMENT=simd,nojsonv2 go
GOLANGCI_LINT ?= $(or $(shell command -v golangci-lint),.cache/bin/golangci-lint)
NPM_PACKAGES := web/node_modules/.package-lock.json
TOOLS := web/node_modules/.bin

# Property tests draw the same cases every time. RAPID_SEED=0 draws new ones.
export RAPID_SEED ?= 1

.PHONY: generate pictures serve site command dist quick coverage test test-go test-fused test-wasm test-browser bench lint lint-go lint-web format clean chromium

serve: site command
	dist/bin/hearsay serve dist/site

# QUICK_PACK=1 skips the slow packing of the binaries.
site:
	$(GO) run ./web/site

command:
	$(GO) build -trimpath -o dist/bin/hearsay ./web/cmd/hearsay

dist:
	$(GO) run ./web/site -packages

# A test fails when a generated file is stale.
generate: $(NPM_PACKAGES)
	go generate ./...
	node web/site/manual/typeset.mjs

FIGURE := dist/bin/hearsay figure --width 720

# The manual's pictures; draw them again when the look of the scene changes.
pictures: command
	dist/bin/hearsay figure assets/scenarios/ring10.json --animate --steps 10000 --width 860 --height 470 --output docs/animation.svg
	$(FIGURE) assets/scenarios/ring10.json --at 30 --node 1 --panels network,estimates --height 300 --output docs/pictures/early.svg
	$(FIGURE) assets/scenarios/ring10.json --at 10000 --node 1 --panels estimates,error --compare alone --height 460 --output docs/pictures/alone.svg
	$(FIGURE) assets/scenarios/bridge.json --panels error --height 280 --output docs/pictures/bridge.svg
	sed -n '/^hearsay/,/--svg/{s|^hearsay|dist/bin/&|;s|--svg |&docs/pictures/|;p;}' docs/known-results.md | sh -e >/dev/null

# For the edit-and-test loop: no browser, no WebAssembly, and a fifth of each property test's cases.
quick: lint-web
	go test -short ./...

# Counts a statement as covered by the test of any package.
coverage:
	mkdir -p .cache
	go test -coverpkg=./... -coverprofile=.cache/coverage.out ./...
	go tool cover -html=.cache/coverage.out -o .cache/coverage.html
	@go tool cover -func=.cache/coverage.out | awk 'END { print $$NF, "of statements; see .cache/coverage.html" }'

test: test-go test-fused test-wasm test-browser

test-go:
	go test ./...

# GOAMD64=v3 fuses multiply-adds, as arm64 does. The first run writes its results, and the second compares.
test-fused:
	mkdir -p .cache && rm -f .cache/results.json
	GOAMD64=v1 go test ./core -count=1 -run AnotherBuild -results $(CURDIR)/.cache/results.json
	GOAMD64=v3 go test ./core -count=1 -run AnotherBuild -results $(CURDIR)/.cache/results.json

# The vector path exists only in WebAssembly, where Node.js runs its tests and a stripped program.
test-wasm:
	GOOS=js GOARCH=wasm $(GO) test -exec "$$($(GO) env GOROOT)/lib/wasm/go_js_wasm_exec" ./core/base/vec ./core/model/kernel ./core/run/learn
	$(GO) test ./wasm/pack

test-browser: dist command chromium $(NPM_PACKAGES)
	cd web && npx playwright test

bench: site command chromium $(NPM_PACKAGES)
	node web/bench/run.mjs
	node web/bench/learners.mjs
	node web/bench/drawing.mjs
	node web/bench/whatif.mjs
	node web/bench/breadth.mjs

lint: lint-go lint-web

lint-go: $(GOLANGCI_LINT)
	@unformatted=$$(gofmt -l $$(git ls-files -co --exclude-standard '*.go')); \
		test -z "$$unformatted" || { echo "Run make format for: $$unformatted"; exit 1; }
	go vet ./...
	GOOS=js GOARCH=wasm $(GO) vet ./core/... ./render/... ./wasm/...
	$(GOLANGCI_LINT) run ./...
	GOOS=js GOARCH=wasm $(GOLANGCI_LINT) run ./render/... ./wasm/...

lint-web: $(NPM_PACKAGES)
	cd web && npx biome check --error-on-warnings
	$(TOOLS)/tsc -p web
	$(TOOLS)/tsc -p web/tests
	node web/compat/check.mjs

format: $(NPM_PACKAGES)
	gofmt -w $$(git ls-files -co --exclude-standard '*.go')
	cd web && npx biome check --write

clean:
	rm -rf dist .cache web/cmd/hearsay/embedded web/test-results

chromium:
	@.ci/need CHROMIUM "chromium fonts-liberation fonts-dejavu-core" chromium chromium-browser google-chrome

$(NPM_PACKAGES): web/package-lock.json
	cd web && npm ci
	touch $@

.cache/bin/golangci-lint:
	GOBIN=$(CURDIR)/.cache/bin go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2
