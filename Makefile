PYTHON ?= python3
BIN := .venv/bin
SUDO = $(if $(filter 0,$(shell id -u)),,sudo)

.PHONY: install run test coverage ocr font browser postgresql test-heavy test-all lint docs bench bench-sources bench-queue bench-load bench-action dist pins

install: .venv/.installed

.venv/.installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "kubetriage needs Python 3.11 or later: make PYTHON=python3.11")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	$(BIN)/kubetriage patterns list >/dev/null # caches the checked packs, so that the first diagnosis is quick
	$(BIN)/kubetriage docs model || echo 'Going on without the embedding model: docs are searched by their words alone.'
	touch $@

run: install
	$(BIN)/kubetriage serve

test: install
	$(BIN)/pytest -q -n auto

coverage: install
	$(BIN)/pytest -q -n auto --cov

.venv/.playwright: .venv/.installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[browser-tests]'
	touch $@

# Debian packages Chromium. Elsewhere, Playwright fetches its own.
browser: .venv/.playwright
	command -v chromium || if grep -qsx ID=debian /etc/os-release; \
	then $(SUDO) apt-get update -qq && $(SUDO) apt-get install -qq -y --no-install-recommends chromium; \
	else $(BIN)/playwright install --with-deps chromium; fi

postgresql:
	command -v initdb || ls /usr/lib/postgresql/*/bin/initdb || \
	{ $(SUDO) apt-get update -qq && $(SUDO) apt-get install -qq -y --no-install-recommends postgresql; }

.venv/.ocr: .venv/.installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[ocr]'
	touch $@

# Lets the bot read screenshots.
ocr: .venv/.ocr

# The tests draw their screenshots in DejaVu Sans Mono.
font: ocr
	$(BIN)/python -c 'from PIL import ImageFont; ImageFont.truetype("DejaVuSansMono.ttf")' 2>/dev/null || \
	{ $(SUDO) apt-get update -qq && $(SUDO) apt-get install -qq -y --no-install-recommends fonts-dejavu-core; }

test-heavy: install ocr font browser .tools/kubernetes/.installed .tools/llama/.installed postgresql .tools/github/openapi.json .tools/github/examples.json
	$(BIN)/pytest -q -m heavy -n 3 --dist worksteal

# Takes one file out of an npm package: $(call from_npm,PACKAGE@VERSION,PATH)
from_npm = mkdir -p $(@D) && cd $(@D) && archive=$$(npm pack --silent $(1)) \
	&& tar -xzOf $$archive package/$(2) > $(@F).part && mv $(@F).part $(@F) && rm $$archive

.tools/github/openapi.json:
	$(call from_npm,@octokit/openapi@24.0.0,generated/api.github.com.json)

.tools/github/examples.json:
	$(call from_npm,@octokit/webhooks-examples@7.6.1,api.github.com/index.json)

.tools/kubernetes/.installed: scripts/install_control_plane.py | .venv/.installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --upgrade --target .tools/rattler py-rattler==0.28.0
	PYTHONPATH=.tools/rattler $(BIN)/python -m scripts.install_control_plane $(@D)
	touch $@

.tools/llama/.installed: scripts/install_small_model.py | .venv/.installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --upgrade --no-deps --target .tools/gguf py-rattler==0.28.0 gguf==0.19.0
	PYTHONPATH=.tools/gguf $(BIN)/python -m scripts.install_small_model $(@D)
	touch $@

test-all: test test-heavy

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: install
	$(BIN)/python -m scripts.generate_docs

bench: install
	$(BIN)/python -m benchmarks.triage
	$(BIN)/python -m benchmarks.large_logs
	$(BIN)/python -m benchmarks.bounded_work

bench-sources: install
	$(BIN)/kubetriage docs fetch karmada
	$(BIN)/python -m benchmarks.sources

dist: install .tools/kubernetes/.installed
	$(BIN)/python -m build --wheel
	.tools/kubernetes/bin/helm package deploy/chart --destination dist

bench-queue: install
	$(BIN)/python -m benchmarks.queue_pages
	$(BIN)/python -m benchmarks.similar

bench-load: install postgresql
	$(BIN)/python -m benchmarks.load

bench-action: install
	$(BIN)/python -m benchmarks.action_start

pins:
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt
