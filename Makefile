# Each target does its own set-up, inside this folder. All that it needs is Python 3.11 or newer.

# numba has no wheels for Python 3.14 on Intel Macs.
SUITABLE := sys.version_info >= (3, 11) and (sys.version_info < (3, 14) or (sys.platform, platform.machine()) != ("darwin", "x86_64"))
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$name -c 'import platform, sys; assert $(SUITABLE); print(sys.executable)' 2>/dev/null && break; done)
UV := .tools/uv/bin/uv
PY := .venv/bin/python
OLDEST := .tools/oldest
COMPILE := $(UV) pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml
export PLAYWRIGHT_BROWSERS_PATH ?= $(CURDIR)/.tools/browsers

.PHONY: help lab app test lint web web-checks dev notebooks nbgrader browsers requirements wheels oldest
.DELETE_ON_ERROR:

help:
	@sed -n 's/^\([a-z]*\):.* ## /\1|/p' Makefile | awk -F'|' '{ printf "make %-13s %s\n", $$1, $$2 }'

lab: .venv/installed ## Open the course in JupyterLab. ARGS="--folder ." edits the lessons in this checkout
	@$(PY) -m hearts_edu lab $(ARGS)

app: .venv/installed ## Open the course as web pages, with no code shown
	@$(PY) -m hearts_edu app $(ARGS)

# Without Chromium the browser tests are skipped, or under CI they fail. Each file stays on
# one worker, as a notebook's cells need, and the browser tests start first.
test: lint web-checks ## Run the checks, tests and notebooks. ARGS go to pytest: "-m slow" runs the other browser tests
	@$(PY) -m scripts.get_chromium || test -z "$$CI"
	$(PY) -m hearts_edu.engine.warmup
	$(PY) -m pytest -q -ra -n auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder -m "not slow" $(ARGS)

lint: dev ## Run ruff, mypy and import-linter
	$(PY) -m ruff format --check .
	$(PY) -m ruff check .
	$(PY) -m mypy
	.venv/bin/lint-imports

web: node_modules/installed ## Format the TypeScript, and bundle web/ into the package. Needs Node
	npm run --silent format
	npm run --silent build

web-checks:
	@if command -v npm >/dev/null; then \
		$(MAKE) --no-print-directory dev node_modules/installed && npm run --silent lint && npm run --silent test; \
	else \
		echo "Node isn't installed, so the TypeScript and its bundles were not checked." >&2; test -z "$$CI"; \
	fi

dev: .venv/installed-dev ## Install the kit and its test tools into .venv

notebooks: dev ## Run the notebooks, or only FILES, and store their outputs
	$(PY) -m scripts.run_notebooks $(FILES)

nbgrader: $(UV) ## Have nbgrader release the assignments, and grade a right and a wrong submission
	$(UV) venv --quiet --clear --python "$(PYTHON)" .tools/nbgrader
	$(UV) pip install --quiet --python .tools/nbgrader --requirements requirements.txt --editable . nbgrader
	PATH="$(CURDIR)/.tools/nbgrader/bin:$$PATH" python -m scripts.try_nbgrader

browsers: dev ## Install Selenium, and try the kit in the Firefox and WebKitGTK on this machine. ARGS=--help says more
	$(UV) pip install --quiet --python $(PY) --constraints requirements-dev.txt "selenium>=4.32"
	$(PY) -m scripts.try_browsers $(ARGS)

requirements: $(UV) ## Pin the dependencies in pyproject.toml. ARGS=--upgrade moves to the newest
	$(COMPILE) --group dev --output-file requirements-dev.txt $(ARGS)
	$(COMPILE) --constraints requirements-dev.txt --output-file requirements.txt
	cp requirements.txt binder/requirements.txt
	@$(MAKE) --no-print-directory wheels

wheels: $(UV) ## Check that the pins need no compiler on either kind of Mac, Windows or Linux
	"$(PYTHON)" scripts/check_wheels.py $(UV)

# The notebooks are left out, because their stored figures are those of the pinned plotly.
oldest: $(UV) ## Run the tests on the oldest versions that pyproject.toml allows. ARGS go to pytest
	$(UV) venv --quiet --clear --python 3.11 $(OLDEST)
	$(UV) pip compile --quiet --python $(OLDEST) --resolution lowest-direct --all-extras pyproject.toml > $(OLDEST)/pins.txt
	$(UV) pip install --quiet --python $(OLDEST) --requirements $(OLDEST)/pins.txt --group dev --editable .
	$(OLDEST)/bin/python -m pytest -q -ra $(or $(ARGS),tests hearts_edu)

$(UV): scripts/get_uv.py
	@test -n "$(PYTHON)" || { echo "hearts-edu needs Python 3.11 or newer (3.13 at most on an Intel Mac), and none was found." >&2; exit 1; }
	@echo "Setting up. The first time takes a minute or two."
	@"$(PYTHON)" scripts/get_uv.py
	@touch $@

node_modules/installed: package.json
	npm install --silent --ignore-scripts
	@touch $@

$(PY): | $(UV)
	@$(UV) venv --quiet --clear --python "$(PYTHON)" .venv

.venv/installed: requirements.txt pyproject.toml | $(PY) $(UV)
	$(UV) pip install --quiet --python $(PY) --requirements requirements.txt --editable .
	@touch $@

.venv/installed-dev: requirements-dev.txt pyproject.toml | $(PY) $(UV)
	$(UV) pip install --quiet --python $(PY) --requirements requirements-dev.txt --editable .
	@touch $@ .venv/installed
