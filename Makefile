PYTHON ?= python3
BIN := .venv/bin

.PHONY: watch play serve test lint docs cassettes reader sorter voice

watch: .venv/.game  ## Watch a game. Add options with ARGS="--rules nsa".
	@$(BIN)/llm-town watch $(ARGS)

play: .venv/.game  ## Take a seat.
	@$(BIN)/llm-town play $(ARGS)

serve: .venv/.game  ## Open a table in the browser.
	@$(BIN)/llm-town serve $(ARGS)

test: .venv/.dev  ## Needs no model and no network once installed.
	$(BIN)/python -m pytest -q -n auto $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/.dev  ## Write the command reference anew.
	$(BIN)/python -m scripts.reference > docs/commands.md

cassettes: .venv/.dev  ## Record the tests' cassettes anew from the embedded model.
	$(BIN)/python -m tests.recorded

reader: | $(BIN)/python  ## Train the embedded reader anew: about an hour on two cores.
	$(BIN)/python -m pip install -q -e '.[train]'
	$(BIN)/python -m training.reader.train
	$(BIN)/python -m training.sorts.train

sorter: .venv/.dev  ## Fit the sorter of typed lines anew: about four minutes.
	$(BIN)/python -m training.sorts.train

voice: | $(BIN)/python  ## Train the embedded voice anew: hours on two cores.
	$(BIN)/python -m pip install -q -e '.[train]'
	$(BIN)/python -m training.voice.train

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "LLM Town needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.game: pyproject.toml | $(BIN)/python
	@echo "Installing LLM Town in .venv"
	$(BIN)/python -m pip install -q -e .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e '.[dev]'
	@touch $@ .venv/.game
