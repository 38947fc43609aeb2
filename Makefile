PYTHON ?= python3
BIN := .venv/bin
EXPERIMENTS := table1 table1-full table1-nested ablation metaparameters table2 consistency robustness images

.PHONY: results verdict suite test lint fuzz bench $(EXPERIMENTS)

results: $(EXPERIMENTS) verdict suite

$(EXPERIMENTS): .venv/product
	$(BIN)/nsvm reproduce $@

verdict: .venv/suite
	$(BIN)/nsvm reproduce verdict

# These repeat cells of Table 1, so they start from a copy of its journal, if it has one.
# A job's key covers all that the job depends on, so no number changes.
table1-nested ablation verdict: %: | results/%/.journal/results.sqlite

results/%/.journal/results.sqlite:
	mkdir -p $(@D)
	if [ -f results/table1/.journal/$(@F) ]; then cp results/table1/.journal/$(@F) $@; fi

suite: .venv/suite
	$(BIN)/python -m pip install --quiet catboost
	$(BIN)/nsvm reproduce suite

# Compiling first saves each test worker from doing it.
test: .venv/dev
	$(BIN)/python -c "from nsvm_cli.models.warm_up import compile_engine; compile_engine()"
	$(BIN)/pytest --numprocesses auto

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

fuzz: .venv/dev
	$(BIN)/python fuzz/readers.py

bench: .venv/bench
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/auto.py
	$(BIN)/python benchmarks/commands.py
	$(BIN)/python benchmarks/autoencoders.py
	$(BIN)/python benchmarks/reading.py
	$(BIN)/python benchmarks/tables.py
	$(BIN)/python benchmarks/runner.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/product: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/dev .venv/bench .venv/suite: .venv/%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@

# Every experiment uses all the cores already.
.NOTPARALLEL:
