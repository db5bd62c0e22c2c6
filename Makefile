SYSTEM_PYTHON ?= python3
PYTHON ?= .venv/bin/python
PIP = $(PYTHON) -m pip install --quiet --disable-pip-version-check
KERNEL = $(shell find qt_solitaire/solver/native -type f)
# Not in pyproject.toml, since a step of a trial may rightly take longer.
FAIL_IF_STUCK = -o faulthandler_timeout=300 -o faulthandler_exit_on_timeout=true

.PHONY: run test soak lint bench screenshots playable testable

run: playable
	$(PYTHON) -m qt_solitaire $(ARGS)

PYTEST = $(PYTHON) -m pytest --numprocesses=auto --maxprocesses=6 --dist=worksteal $(FAIL_IF_STUCK) $(ARGS)

# With no bytecode kept, each worker would rewrite the assertions of every test file.
test soak: export PYTHONDONTWRITEBYTECODE =
test: testable
	TMPDIR=$${TMPDIR:-$$($(PYTHON) -m tests.memory_disk)} $(PYTEST)

soak: testable
	SOAK=1 $(PYTEST)

lint: testable
	$(PYTHON) -m ruff check
	$(PYTHON) -m ruff format --check
	$(PYTHON) -m mypy
	.venv/bin/lint-imports

bench: testable
	$(PYTHON) -m tests.benchmarks.peers

screenshots: testable
	$(PYTHON) -m tests.screenshots

playable:
	@$(SYSTEM_PYTHON) packaging/system_packages.py run
	@$(MAKE) --no-print-directory --silent .venv/playable
	@$(PYTHON) -m compileall -q qt_solitaire

testable:
	@$(SYSTEM_PYTHON) packaging/system_packages.py test
	@$(MAKE) --no-print-directory --silent .venv/testable
	@$(PYTHON) -m compileall -q qt_solitaire

.venv/playable: pyproject.toml requirements-dev.txt $(KERNEL)
	@echo "Installing Qt Solitaire into .venv"
	test -x .venv/bin/pip || $(SYSTEM_PYTHON) -m venv .venv
	$(PIP) --constraint requirements-dev.txt --editable .
	touch $@

.venv/testable: .venv/playable
	@echo "Installing the development tools into .venv"
	$(PIP) --requirement requirements-dev.txt
	@# The first install may have had no compiler.
	$(PYTHON) -c 'from qt_solitaire import solver; exit(not solver.available())' || $(PIP) --editable .
	touch $@

.PHONY: art
art:
	$(PYTHON) -m resources.generators.art

.PHONY: translations
translations:
	@$(PYTHON) -m resources.generators.translations $(ARGS)

.PHONY: sounds
sounds:
	$(PYTHON) -m resources.generators.sounds

.PHONY: bank
bank:
	$(PYTHON) -m resources.generators.deals $(ARGS)

.PHONY: challenges
challenges:
	$(PYTHON) -m resources.generators.challenges $(ARGS)

.PHONY: puzzles
puzzles:
	$(PYTHON) -m resources.generators.puzzles $(ARGS)

.PHONY: index
index:
	$(PYTHON) -m resources.generators.index

.PHONY: measures
measures:
	$(PYTHON) -m resources.generators.measures $(ARGS)

# Debian's own Python is optimised, and its licence file is complete.
BUNDLED_PYTHON ?= /usr/bin/python3

.PHONY: package package-check package-trial
package: testable
	@$(SYSTEM_PYTHON) packaging/system_packages.py package
	$(PYTHON) packaging/package.py --python $(BUNDLED_PYTHON) $(ARGS)

package-check:
	$(PYTHON) -m pytest --numprocesses=2 tests/packaging/smoke.py tests/packaging/standards.py

package-trial:
	@$(SYSTEM_PYTHON) packaging/system_packages.py trial
	$(PYTHON) -m pytest --verbose tests/packaging/bare_debian.py tests/packaging/python_installers.py $(ARGS)

.PHONY: windows-trial
windows-trial: testable
	@$(SYSTEM_PYTHON) packaging/system_packages.py windows
	$(PYTHON) -m pytest --verbose --capture=no --durations=0 tests/packaging/wine/trial.py $(ARGS)

.PHONY: fresh-trial
fresh-trial: testable
	@$(SYSTEM_PYTHON) packaging/system_packages.py fresh
	$(PYTHON) -m pytest --verbose --capture=no --durations=0 tests/packaging/fresh_machine.py $(ARGS)
