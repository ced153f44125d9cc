"""Finds, reads, builds and runs programs, with a folder for each language."""
