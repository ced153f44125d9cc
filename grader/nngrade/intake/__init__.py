"""Turns whatever was handed in into files and candidate programs."""
