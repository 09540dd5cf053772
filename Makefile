# Each target sets up its own virtual environment first.
PYTHON ?= python3
BIN := .venv/bin
# A change to one of these needs a fresh install.
INSTALLED := pyproject.toml $(wildcard momentum_lib/course/projector/*)

.PHONY: lab test notebooks lint bench

# Open the course. Jupyter's options go in ARGS: make lab ARGS="--no-browser --port 8890"
lab: .venv/.course
	$(BIN)/momentum-course my-course $(ARGS)

# Run every test. pytest's options go in ARGS: make test ARGS="-k 05"
test: .venv/.tools
	$(BIN)/python -m pytest -n 2 --dist loadscope $(ARGS)

# Refresh the chapters' stored outputs; for some only: make notebooks ARGS="05 06"
notebooks: .venv/.tools
	$(BIN)/python -m tools.refresh $(ARGS)

lint: .venv/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Time the course beside its baselines; for one part: make bench ARGS=library
bench: .venv/.peers
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("The course needs Python 3.11 or later. Name one like this: make lab PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.course: $(INSTALLED) | $(BIN)/pip
	$(BIN)/python -m pip install -e .
	@touch $@

.venv/.tools: $(INSTALLED) | $(BIN)/pip
	$(BIN)/python -m pip install -e '.[dev]'
	@touch $@ .venv/.course

.venv/.peers: .venv/.tools
	$(BIN)/python -m pip install -e '.[dev,bench]'
	@touch $@
