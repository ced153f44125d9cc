"""Jinja2 pages, their styles and scripts, and the files that go into bundles."""
