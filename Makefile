PYTHON ?= python3
BIN := .venv/bin
GENERATOR := .venv-generator/bin
# The SDK installs OpenCode 2 by itself. This file installs the older line, which the slow tests cover too.
OPENCODE1_VERSION := 1.19.5
OPENCODE1 := .tools/opencode-$(OPENCODE1_VERSION)/node_modules/.bin/opencode
test-all contract bench soak: export OPENCODE1_BIN_PATH ?= $(CURDIR)/$(OPENCODE1)
export PIP_DISABLE_PIP_VERSION_CHECK := 1
# Each worker starts servers of its own. ARGS=-n0 runs the tests in one process.
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4

# $(call need,program,why) stops make with a one-line message if the program is missing.
need = $(if $(shell command -v $(1)),,$(error $(1) is needed $(2): install it and try again))

define new_venv
	$(call need,$(PYTHON),(3.11 or later))
	$(if $(shell $(PYTHON) -c 'import sys; sys.version_info < (3, 11) and print("old")'),$(error Python 3.11 or later is needed: name one with PYTHON=))
	$(if $(shell $(PYTHON) -c 'import ensurepip' 2>&1),$(error Python's venv module is needed: install it (python3-venv on Debian) and try again))
	@echo "Setting up $(1)"
	@$(PYTHON) -m venv $(1)
endef

.PHONY: demo test test-all lint docs dist contract bench soak spec generate check-generated regenerate report check-api opencode1 opencode2

demo: .venv/.package
	$(call need,git,for the demo's repository)
	@$(BIN)/python examples/demo.py $(if $(MODEL),--model "$$MODEL")

test-all: opencode1
test test-all: .venv/.tools .venv-generator/.ready opencode2
	$(call need,git,for the tests' repositories)
	$(PYTEST) $(if $(filter test,$@),--quick) $(ARGS)

lint: .venv/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/.tools
	$(BIN)/python -m mkdocs build

dist: .venv/.tools
	rm -rf dist
	$(BIN)/python -m hatchling build
	$(BIN)/python -m twine check --strict dist/*
	$(BIN)/python -m scripts.release.try_wheel dist/*.whl

contract: .venv/.tools opencode1 opencode2
	$(BIN)/pytest tests/contract $(ARGS)

# The benchmarks and the soak test use the server that the SDK installs, or with SERVER=opencode1 the older line.
SERVER := opencode2
PROGRAM_opencode1 = $$OPENCODE1_BIN_PATH
PROGRAM_opencode2 = $$($(BIN)/corvus server install)
ON_SERVER = OPENCODE_BIN_PATH="$(or $(PROGRAM_$(SERVER)),$(error SERVER must be opencode1 or opencode2))"

bench: .venv/.tools $(SERVER) $(if $(filter peers,$(or $(ARGS),peers)),.venv-peers/.ready .venv-plain/.ready)
	$(ON_SERVER) $(BIN)/python -m scripts.bench $(ARGS)

soak: .venv/.tools $(SERVER)
	$(ON_SERVER) $(BIN)/python -m scripts.soak $(ARGS)

spec: .venv-generator/.ready
	$(if $(FROM),,$(error name the upstream document: make spec FROM=file [VERSION=x.y.z]))
	@$(GENERATOR)/python -m scripts.contract "$$FROM" $(if $(VERSION),--version "$$VERSION")

generate: .venv-generator/.ready
	@$(GENERATOR)/python -m scripts.generator

check-generated: .venv-generator/.ready
	@$(GENERATOR)/python -m scripts.generator --check

regenerate: .venv/.tools
	$(if $(FROM),,$(error name the upstream document or checkout: make regenerate FROM=path [VERSION=x.y.z]))
	@$(BIN)/python -m scripts.release regenerate "$$FROM" $(if $(VERSION),--version "$$VERSION") $(if $(REPORT),--report "$$REPORT")

report: .venv/.tools
	@$(BIN)/python -m scripts.release report $(if $(OLD),"$$OLD")

check-api: .venv/.tools
	$(call need,git,to read the released commit)
	@$(BIN)/python -m scripts.release check-api

opencode2: .venv/.package
	$(if $(OPENCODE2_BIN_PATH),,@$(BIN)/corvus server install >/dev/null)

opencode1: $(OPENCODE1)

$(OPENCODE1):
	$(call need,npm,to install OpenCode)
	@echo "Installing OpenCode $(OPENCODE1_VERSION) into .tools"
	@npm install --loglevel=error --no-audit --no-fund --no-package-lock --prefix .tools/opencode-$(OPENCODE1_VERSION) opencode-ai@$(OPENCODE1_VERSION)

.venv/.package: pyproject.toml
	$(call new_venv,.venv)
	@$(BIN)/pip install -q -e '.[cli]'
	@touch $@

.venv/.tools: .venv/.package requirements-dev.txt
	@$(BIN)/pip install -q -e '.[cli,search,anthropic,otel]' -r requirements-dev.txt
	@touch $@

.venv-generator/.ready: requirements-generator.txt
	$(call new_venv,.venv-generator)
	@$(GENERATOR)/pip install -q -r requirements-generator.txt
	@touch $@

.venv-peers/.ready: requirements-peers.txt
	$(call need,bwrap,to keep the other SDKs off the network)
	$(call new_venv,.venv-peers)
	@.venv-peers/bin/pip install -q -r requirements-peers.txt
	@touch $@

.venv-plain/.ready: pyproject.toml
	$(call new_venv,.venv-plain)
	@.venv-plain/bin/pip install -q -e .
	@touch $@
