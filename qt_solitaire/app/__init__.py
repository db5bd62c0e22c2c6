"""Starts the program and wires its parts together."""
