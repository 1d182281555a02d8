PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal

.PHONY: run demo test test-hosted lint bench chaos catalogues model

# The bot, or the demo if no token is set.
run: .venv/has-bot
	$(BIN)/stortok run --or-demo

demo: .venv/has-bot
	$(BIN)/stortok demo

test: .venv/has-tools
	$(PYTEST) -m "not hosted"

# The rest: on PostgreSQL, and with real processes that are stopped and killed.
test-hosted: .venv/has-tools
	$(PYTEST) -m hosted

lint: .venv/has-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-tools
	$(BIN)/python -m tests.tools.benchmarks.bench $(ARGS)

chaos: .venv/has-tools
	$(BIN)/python -m tests.tools.chaos.run $(ARGS)

# Bring the .po files in line with the English texts in the source.
catalogues: .venv/has-tools
	$(BIN)/python -m tests.tools.catalogues $(ARGS)

# Train the classifier of typed text on each language's examples.
model: .venv/has-tools
	$(BIN)/python -m tests.tools.training.train

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Stortok needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/has-bot: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt -e .
	touch $@

.venv/has-tools: requirements-dev.txt .venv/has-bot
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	touch $@
