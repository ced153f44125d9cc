"""Runs one process under limits and confinement."""
