GOLANGCI_LINT_VERSION := v2.15.0
GOLANGCI_LINT := bin/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint

PLATFORMS ?= $(shell go env GOOS)/$(shell go env GOARCH)
FUZZTIME ?= 1m
# The catalog's tests need other projects' CRDs, which lie beside the checkout if anywhere.
E2E_TAGS := e2e $(if $(wildcard ../shared/crds),shared)

.PHONY: help build test race lint bench e2e fuzz dist

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9]+:.*## / { printf "%-6s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

build: ## Build bin/statusfold
	go build -o bin/statusfold ./cmd/statusfold

test: ## Run the tests that need no servers
	go test ./...

race: ## Run the tests of the concurrent packages under the race detector (needs a C compiler)
	go test -race . ./source ./karmada ./dependency ./controller ./internal/cli/status

lint: $(GOLANGCI_LINT) ## Run golangci-lint and go vet on all code, tests included
	$(GOLANGCI_LINT) run ./...
	go vet -tags e2e,shared ./...

$(GOLANGCI_LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)

bench: ## Print the speed-up over hand-written Go, from one run
	go test -c -o bin/bench.test ./bench
	@# Short passes keep the two sides of each ratio close in time, on a machine whose speed drifts.
	cd bench && for pass in 1 2 3 4 5 6 7 8 9; do \
		../bin/bench.test -test.run '^$$' -test.bench . -test.benchmem -test.benchtime 100ms; \
	done | go run ./ratios

e2e: ## Run the tests on real API servers, installing what is missing; TESTFLAGS go to go test
	assets="$$(e2e/install-servers.sh)" && \
	KUBEBUILDER_ASSETS="$$assets" go test -tags '$(E2E_TAGS)' -count=1 -timeout 45m $(TESTFLAGS) ./e2e/...

fuzz: ## Run each fuzz test for FUZZTIME
	@set -e; for package in $$(go list ./...); do \
		tests="$$(go test -list '^Fuzz' $$package)"; \
		for name in $$(echo "$$tests" | grep '^Fuzz'); do \
			echo "$$package $$name"; \
			go test $$package -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME); \
		done; \
	done

dist: ## Build static binaries and archives in dist/, for PLATFORMS such as "linux/amd64 darwin/arm64"
	@set -e; for platform in $(PLATFORMS); do \
		export CGO_ENABLED=0 GOOS=$${platform%/*} GOARCH=$${platform#*/}; \
		name=statusfold_$${GOOS}_$${GOARCH}; \
		go build -trimpath -ldflags '-s -w' -o dist/$$name/ ./cmd/statusfold; \
		cp LICENSE dist/$$name/; \
		tar -czf dist/$$name.tar.gz -C dist $$name; \
		echo dist/$$name.tar.gz; \
	done
