PYTHON ?= .venv/bin/python

.PHONY: art
art:
	$(PYTHON) -m resources.generators.art

.PHONY: sounds
sounds:
	$(PYTHON) -m resources.generators.sounds

.PHONY: bank
bank:
	$(PYTHON) -m resources.generators.deals
