PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PLUGINS := $(wildcard plugins/*)
# The oldest LangChain and LangGraph that pyproject.toml allows.
FLOORS := $(shell sed -nE 's/^ *"(langchain-core|langgraph)>=([0-9.]+),.*/\1==\2/p' pyproject.toml)
export LANGSMITH_TRACING := false

.PHONY: demo console test soak floors lint bench

demo: $(VENV)/.demo
	@$(BIN)/python examples/demo.py

console: $(VENV)/.console
	@$(BIN)/python examples/console_shop.py

# A test that needs a missing program is skipped, and listed at the end.
test: $(VENV)/.dev
	$(BIN)/pytest -q -n 3 --dist worksteal -m "not soak" $(PYTEST_FLAGS)

# The long tests: hundreds of kills, restarts and generated programs.
soak: $(VENV)/.dev floors
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal -m soak $(PYTEST_FLAGS)

# Resuming, tried on those oldest versions.
floors: $(VENV)/.floors
	$(VENV)/floors/bin/pytest -q -n auto --maxprocesses 4 --dist worksteal -m "not soak" \
		tests/capture/steps tests/capture/matching tests/capture/upstream/test_check.py \
		tests/capture/intercept/test_tasks.py tests/differential tests/released

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy langchain_aro $(PLUGINS:%=%/src) tests/typing/public_api.py
	$(BIN)/lint-imports

bench: $(VENV)/.bench
	$(BIN)/python -m benchmarks

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.demo: pyproject.toml | $(BIN)/python
	@echo "Installing into $(VENV) ..."
	@$(BIN)/pip install -q -e . langchain
	@touch $@

$(VENV)/.console: $(VENV)/.demo plugins/langchain-aro-console/pyproject.toml
	@$(BIN)/pip install -q -e plugins/langchain-aro-console
	@touch $@

$(VENV)/.dev: pyproject.toml $(PLUGINS:%=%/pyproject.toml) | $(BIN)/python
	$(BIN)/pip install -q -e '.[dev]' $(PLUGINS:%=-e %)
	@touch $@

$(VENV)/.floors: pyproject.toml | $(BIN)/python
	$(PYTHON) -m venv --clear $(VENV)/floors
	$(VENV)/floors/bin/pip install -q -e . $(FLOORS) deepagents langchain langchain-classic \
		langgraph-checkpoint-sqlite pytest pytest-asyncio pytest-timeout pytest-xdist
	@touch $@

$(VENV)/.bench: $(VENV)/.dev benchmarks/requirements.txt
	$(BIN)/pip install -q -r benchmarks/requirements.txt
	@touch $@
