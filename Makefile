PYTHON ?= .venv/bin/python

.PHONY: art
art:
	$(PYTHON) -m resources.generators.art
