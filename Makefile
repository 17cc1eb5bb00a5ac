PYTHON ?= python3
BIN := .venv/bin

.PHONY: study demo test lint bench fairness

demo: .venv/.course
	$(BIN)/course demo

study: .venv/.course
	$(BIN)/course study

# `CI=1 make test` adds the slow tests, and lets none skip.
test: lint
	$(BIN)/pytest -q solutions
	$(BIN)/course build --check
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist loadfile $(if $(CI),,-m "not slow")

lint: .venv/.dev
	$(BIN)/python -m compileall -q autograder
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	@# Every lesson has a figures.py, so each is checked alone.
	for lesson in source/*/lesson.md; do $(BIN)/mypy $$(dirname $$lesson) || exit 1; done
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m compileall -q autograder
	$(BIN)/python benchmarks/bench.py
	$(BIN)/python benchmarks/systems.py
	$(BIN)/python benchmarks/term.py
	$(BIN)/python benchmarks/marking.py
	$(BIN)/python benchmarks/practice.py

fairness: .venv/.course
	$(BIN)/python benchmarks/fairness.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.course: pyproject.toml | $(BIN)/python
	@echo "Installing into .venv; the first time takes a minute or two."
	$(BIN)/python -m pip install -q -e .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	@echo "Installing the development tools into .venv."
	$(BIN)/python -m pip install -q -e ".[dev]"
	@touch $@ .venv/.course
