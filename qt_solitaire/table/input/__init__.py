"""Turns the pointer and the keys into proposed moves."""
