"""Runs on Gradescope: one submission in, results.json out."""
