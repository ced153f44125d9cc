"""Python: a fresh process for every run."""
