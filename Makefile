# Each target sets up what it needs in .venv, so a machine only needs Python 3.11+, pip and make.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
GAME ?= spaceships

.PHONY: print test lint bench pictures words translations clean

print: $(VENV)/.print  ## make print GAME=trains ARGS="--paper letter"
	$(BIN)/naivigation build $(GAME) $(ARGS)

test: $(VENV)/.test
	$(BIN)/pytest -n auto --dist loadfile $(ARGS)

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.test
	$(BIN)/python -m tests.benchmarks $(ARGS)

pictures: $(VENV)/.test
	$(BIN)/python -m tests.pictures

words: $(VENV)/.test
	$(BIN)/python -m tests.support.words

translations: $(VENV)/.test  ## make translations ARGS=de
	$(BIN)/python -m tests.support.languages $(ARGS)

clean:
	rm -rf $(VENV)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable

$(VENV)/.print: pyproject.toml | $(BIN)/python
	$(INSTALL) .
	touch $@

$(VENV)/.test $(VENV)/.lint: $(VENV)/.%: pyproject.toml | $(BIN)/python
	$(INSTALL) '.[test,$*]'
	touch $@
