# Every target does its own set-up, without root. `make run ARGS="--port 8080"` passes options on.

# uv finds the Python named in .python-version, or gets it, whatever python3 is.
UV := $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin
COMPILE := $(UV) pip compile pyproject.toml --quiet --universal --custom-compile-command "make lock"

.PHONY: run test lint lock translations

run: .venv/.run
	@exec $(BIN)/factdesk serve $(ARGS)

test: .venv/.dev
	$(BIN)/pytest $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# Pins what pyproject.toml declares. ARGS=--upgrade moves the pins to the latest releases.
lock: | $(UV)
	$(COMPILE) $(ARGS) --all-extras --group dev --output-file requirements-dev.txt
	$(COMPILE) --constraints requirements-dev.txt --no-annotate --output-file requirements.txt

# Brings each catalog in line with the code's messages, and compiles it.
translations: .venv/.run
	$(BIN)/pybabel --quiet extract
	$(BIN)/pybabel update
	$(BIN)/pybabel compile

.tools/bin/uv:
	python3 -m venv .tools
	.tools/bin/pip install --quiet uv

.venv/pyvenv.cfg: .python-version | $(UV)
	$(UV) venv --clear .venv

.venv/.run: .venv/pyvenv.cfg requirements.txt pyproject.toml | $(UV)
	$(UV) pip install --python .venv --compile-bytecode --requirements requirements.txt --editable .
	$(BIN)/python -m compileall -q app workers models factdesk
	touch $@

.venv/.dev: .venv/.run requirements-dev.txt | $(UV)
	$(UV) pip install --python .venv --compile-bytecode --requirements requirements-dev.txt
	touch $@
