"""Synthesises resources/sounds/. Run as `python -m resources.generators.sounds`."""
