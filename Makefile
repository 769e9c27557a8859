PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: site serve test lint bench mutants reference

site: $(VENV)/installed-site
	$(BIN)/mkdocs build --strict

serve: $(VENV)/installed-site
	$(BIN)/mkdocs serve

test: $(VENV)/installed-test
	$(BIN)/pytest -n auto --dist loadfile

lint: $(VENV)/installed-test $(VENV)/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/installed-bench
	$(BIN)/python -m tests.benchmarks $(if $(QUICK),--quick) $(foreach row,$(ONLY),"$(row)")

mutants: $(VENV)/installed-test
	$(BIN)/python -m tests.trust.mutants

reference: $(VENV)/installed-test
	$(BIN)/python -m tests.manual.reference

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed-site: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	touch $@ $(VENV)/installed-site
