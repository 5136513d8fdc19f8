PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/pytest -n 2 --dist worksteal
# pip compiles what it installs, for a quick start, but not an editable package.
BYTECODE := $(BIN)/python -m compileall -q src

# For the checks, Python compiles only what they import, and must be free to keep it.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run site test test-slow test-browser test-site lint lint-page

run: .venv/installed
	@$(BIN)/solvecade $(ARGS)

site: .venv/installed
	@$(BIN)/python -m scripts.build_site

test: .venv/installed-dev
	$(PYTEST) -m "not slow" --ignore tests/browser --ignore tests/site

test-slow: .venv/installed-llm
	$(PYTEST) -m slow --ignore tests/browser --ignore tests/site

test-site: .venv/installed-dev site
	$(PYTEST) tests/site

test-browser: .venv/installed-dev node_modules/installed
	$(PYTEST) tests/browser

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-page: node_modules/installed
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc

node_modules/installed: package.json
	npm install --no-package-lock --no-audit --no-fund --silent
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Solvecade needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	@echo "Installing into .venv; this takes a minute, once."
	@$(INSTALL) --editable .
	@$(BYTECODE)
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --no-compile --constraint constraints.txt --editable ".[dev]"
	@$(BYTECODE)
	@touch $@ .venv/installed

# Inspect is big, and only slow tests need it.
.venv/installed-llm: .venv/installed-dev
	$(INSTALL) --no-compile --constraint constraints.txt --editable ".[dev,llm]"
	@touch $@
